"""Print the built site as a book, with solutions at the back. Usage: print_pdf.py BOOK OUTPUT"""

import io
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from pypdf import PdfReader

from booksite.paper import chromium
from booksite.paper.document import one_document

_NUMBER = """(pages) => document.querySelectorAll("[data-page-of]").forEach(
  (place) => (place.textContent = pages[place.dataset.pageOf]))"""
_FOOTER = '<p style="margin: auto; font: 9px sans-serif" class="pageNumber"></p>'


def open_for_print(tab: Page, book: Path) -> None:
    """Load the whole book as one document."""
    document = book / "_build" / "paper.html"
    document.write_text(one_document(book), "utf-8")
    tab.emulate_media(media="print", color_scheme="light")
    tab.goto(document.resolve().as_uri(), timeout=120_000)
    tab.evaluate(
        "async () => { await window.MathJax?.startup?.promise; await document.fonts.ready }"
    )


def print_book(tab: Page, book: Path, output: Path) -> None:
    """Print, read off where each place fell, and print again until the page numbers hold."""
    open_for_print(tab, book)
    pages: dict[str, int] = {}
    for _ in range(5):
        printed = tab.pdf(
            prefer_css_page_size=True,
            print_background=True,
            display_header_footer=True,
            header_template="<span></span>",
            footer_template=_FOOTER,
            outline=True,
            tagged=True,
        )
        pdf, before = PdfReader(io.BytesIO(printed)), pages
        places = pdf.named_destinations.items()
        pages = {n.lstrip("/"): (pdf.get_destination_page_number(to) or 0) + 1 for n, to in places}
        if pages == before:
            output.write_bytes(printed)
            return
        tab.evaluate(_NUMBER, pages)
    raise RuntimeError("the page numbers did not settle")


if __name__ == "__main__":
    if chromium.find() is None:
        sys.exit(f"Cannot print the book: {chromium.MISSING}.")
    with sync_playwright() as playwright:
        print_book(chromium.launch(playwright).new_page(), *map(Path, sys.argv[1:3]))
    print(f"The book is in {sys.argv[2]}")
