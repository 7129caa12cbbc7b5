"""Print the built site as a book, with solutions at the back."""

import argparse
import io
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from pypdf import PdfReader

from booksite.markup import render
from booksite.paper import chromium
from booksite.paper.document import one_document

_MOST_PRINTS = 5
_WAIT_FOR_TYPESETTING = """async () => {
  await window.MathJax?.startup?.promise;
  await document.fonts.ready;
}"""
_FILL_IN_NUMBERS = """(numbers) => {
  for (const place of document.querySelectorAll("[data-page-of]")) {
    place.textContent = numbers[place.dataset.pageOf];
  }
}"""


def open_for_print(tab: Page, book: Path) -> None:
    """Load the whole book as one document."""
    document = book / "_build" / "paper.html"
    document.write_text(one_document(book), "utf-8")
    tab.emulate_media(media="print", color_scheme="light")
    tab.goto(document.resolve().as_uri(), timeout=120_000)
    tab.evaluate(_WAIT_FOR_TYPESETTING)


def _pdf_of(tab: Page) -> bytes:
    return tab.pdf(
        prefer_css_page_size=True,
        print_background=True,
        display_header_footer=True,
        header_template=render("paper/header.html"),
        footer_template=render("paper/footer.html"),
        outline=True,
        tagged=True,
    )


def _page_numbers(pdf: bytes) -> dict[str, int]:
    """The page on which each link's target fell, by its id."""
    reader = PdfReader(io.BytesIO(pdf))
    return {
        name.lstrip("/"): (reader.get_destination_page_number(place) or 0) + 1
        for name, place in reader.named_destinations.items()
    }


def print_book(tab: Page, book: Path, output: Path) -> None:
    """Print, read off where each place fell, and print again until the page numbers hold."""
    open_for_print(tab, book)
    shown: dict[str, int] = {}
    for _ in range(_MOST_PRINTS):
        pdf = _pdf_of(tab)
        found = _page_numbers(pdf)
        if found == shown:
            output.write_bytes(pdf)
            return
        tab.evaluate(_FILL_IN_NUMBERS, found)
        shown = found
    raise RuntimeError("the page numbers did not settle")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path, help="the folder that holds _toc.yml and _build")
    parser.add_argument("output", type=Path, help="the PDF to write")
    options = parser.parse_args()
    if chromium.find() is None:
        sys.exit(f"Cannot print the book: {chromium.MISSING}.")
    with sync_playwright() as playwright:
        print_book(chromium.launch(playwright).new_page(), options.book, options.output)
    print(f"The book is in {options.output}")


if __name__ == "__main__":
    main()
