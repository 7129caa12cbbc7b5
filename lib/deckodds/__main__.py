"""Run the `deckodds` command as `python -m deckodds`."""

from deckodds._cli import main

if __name__ == "__main__":
    raise SystemExit(main())
