"""The Python that runs in a reader's browser, on the standard library and deckodds alone."""
