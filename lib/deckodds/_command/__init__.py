"""The `deckodds` command, which gives a teacher a copy of the book and keeps it up to date."""
