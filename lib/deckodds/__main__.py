"""Run the `deckodds` command as `python -m deckodds`."""

from deckodds._command.main import main

__all__ = ["main"]

if __name__ == "__main__":
    raise SystemExit(main())
