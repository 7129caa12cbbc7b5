"""Print the built site as a PDF."""
