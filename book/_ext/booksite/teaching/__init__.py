"""What a class takes away: notebooks, the course pack, worksheets and keys."""
