"""Work out each calculator's reply to its form."""
