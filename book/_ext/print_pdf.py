"""Print the built site to one PDF, with every solution open. Usage: print_pdf.py BOOK OUTPUT"""

import io
import sys
from html import escape
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from pypdf import PdfWriter
from sphinx_external_toc.parsing import parse_toc_yaml

import chromium

_LEFT_OUT = {"book/calculators"}  # forms are of no use on paper
# A link to a file on this disk would be dead in anyone else's copy, so only outside links stay.
_PREPARE = """async () => {
  document.querySelectorAll("details:not(.tag_hide-input > *)").forEach((e) => (e.open = true));
  document.querySelectorAll(".toggle-hidden").forEach((e) => e.classList.remove("toggle-hidden"));
  document.querySelectorAll("a:not([href^=http])").forEach((a) => a.removeAttribute("href"));
  await window.MathJax?.startup?.promise;
  await document.fonts.ready;
}"""


def pages(book: Path) -> list[str]:
    """The book's pages in reading order."""
    toc = parse_toc_yaml(book / "_toc.yml")
    return [toc.root.docname, *toc.root.child_files()]


def open_for_print(tab: Page, html: Path) -> None:
    """Load a page as it will be printed."""
    tab.emulate_media(media="print", color_scheme="light")
    tab.goto(html.resolve().as_uri())
    tab.evaluate(_PREPARE)


def print_book(tab: Page, book: Path, output: Path) -> None:
    """Print each page, and join them with a bookmark for each."""
    writer = PdfWriter()
    for page in pages(book):
        if page in _LEFT_OUT:
            continue
        open_for_print(tab, book / "_build" / "html" / f"{page}.html")
        title = tab.inner_text("article h1").rstrip("#").strip()
        footer = f'{escape(title)}, page <span class="pageNumber"></span>'
        printed = tab.pdf(
            format="A4",
            margin={"top": "16mm", "bottom": "18mm", "left": "18mm", "right": "18mm"},
            print_background=True,
            display_header_footer=True,
            header_template="<span></span>",
            footer_template=f'<p style="margin: auto; font: 8px sans-serif">{footer}</p>',
        )
        writer.append(io.BytesIO(printed), outline_item=title)
    writer.add_metadata({"/Title": "Odds of the Draw"})
    writer.write(output)


if __name__ == "__main__":
    if chromium.find() is None:
        sys.exit(f"Cannot print the book: {chromium.MISSING}.")
    with sync_playwright() as playwright:
        print_book(chromium.launch(playwright).new_page(), *map(Path, sys.argv[1:3]))
    print(f"The book is in {sys.argv[2]}")
