"""The book and its pages, on paper."""

import io
import re
import shutil
import unicodedata
from itertools import pairwise

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

from booksite.paper.document import one_document
from booksite.paper.print_pdf import print_book
from booksite.running.chapters import load
from built import read
from pages import words_of
from project import CHAPTERS, ROOT


@pytest.fixture(scope="module")
def printed(stay, tmp_path_factory):
    tab, path = stay("book/glossary.html", width=643), tmp_path_factory.mktemp("pdf") / "book.pdf"
    print_book(tab, ROOT, path)
    return tab, [page.extract_text() for page in PdfReader(path).pages]


def test_the_contents_and_cross_references_give_true_page_numbers(printed, site):
    _, pages = printed
    assert pages[0].startswith("Odds of the Draw") and pages[1].startswith("Contents")
    for number, page in enumerate(pages[1:], 2):
        assert page.rstrip().endswith(str(number))
    contents = "".join("".join(pages[1:5]).split())
    for chapter in CHAPTERS:
        title = "".join(read(site / f"{chapter}.html").article.h1.text.rstrip("#").split())
        number = int(re.search(re.escape(title) + r"(\d+?)What", contents)[1])
        assert "".join(pages[number - 1].split()).startswith(title)
    start = next(n for n, page in enumerate(pages) if page.startswith("Solutions"))
    onward = [int(n) for page in pages[:start] for n in re.findall(r"Solution on page (\d+)", page)]
    assert len(onward) >= 5 * len(CHAPTERS) and min(onward) > start
    assert "Exercise 1.1" in pages[onward[0] - 1]


NOT_PROSE = re.compile(
    r"""
    ^```(?:python|text)$ .*? ^```$  | \$\$ .*? \$\$ | \$ [^$]* \$      # code and maths
    | ^ [^\n]* \{eval\}`calculator\( [^\n]*                           # left out on purpose
    | ^ [`:]{3,} \{ (?: solution | dropdown\}\ Answer ) [^\n]*        # paper has its own titles
    | ^ [`:]{3,} \S* | ^ :\w+: [^\n]* | ^ \( [\w-]+ \)= | ^ \+\+\+ [^\n]*  # MyST's own lines
    | \{\w+\} ` [^`]* ` | \]\( [^)]* \) | < [^>\n]* > | &\w+;         # values, links and tags
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


def letters(text):
    """Without the spaces, page numbers and ligatures that printing adds."""
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKC", text).lower())


def is_printed(phrase, pages):
    """Or broken over two pages, with the first page's code and maths read out in between."""
    if any(phrase in page for page in pages):
        return True
    halves = [(phrase[:cut], phrase[cut:]) for cut in range(1, len(phrase))]
    return any(
        after.startswith(end) and start in before
        for before, after in pairwise(pages)
        for start, end in halves
    )


def sources(chapter):
    return [words_of(cell) for cell in load(ROOT / "book", chapter).cells]


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_all_of_a_chapters_prose_reaches_the_pdf(printed, chapter):
    on_paper = [letters(page) for page in printed[1]]
    prose = NOT_PROSE.sub("\n", "\n".join(sources(chapter)))
    phrases = re.split(r"[\n|]", prose)
    assert len(letters(prose)) > 5_000
    assert not is_printed(letters("Every deck here is dealt by hand."), on_paper)
    assert [phrase for phrase in phrases if not is_printed(letters(phrase), on_paper)] == []


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_no_sentence_leans_on_what_the_pdf_leaves_out(chapter):
    """A calculator's sentence ends its paragraph, and no sentence sends a reader to the manual."""
    text = "\n\n".join(sources(chapter))
    assert re.findall(r"\{eval\}`calculator\(.*\n(?![`:]{3})(.+)", text) == []
    linking = re.findall(r".*\]\((?:reference/(?!differences)|calculators|tally|teachers).*", text)
    pointing = r"(?i)\b(see|says|lists|explains|describes|shows|manual|page|there|here)\b"
    assert [sentence for sentence in linking if re.search(pointing, sentence)] == []


def test_a_fold_outside_a_quick_check_is_printed_open(site, tmp_path):
    """The teachers' page has such folds, so it stands in for a chapter."""
    pages = tmp_path / "_build/html/book"
    pages.mkdir(parents=True)
    shutil.copy(site / "book/index.html", pages)
    shutil.copy(site / "book/teachers.html", pages / "folds.html")
    shutil.copy(ROOT / "_config.yml", tmp_path)
    (tmp_path / "_toc.yml").write_text("root: book/index\nparts: [chapters: [file: book/folds]]")
    document = BeautifulSoup(one_document(tmp_path), "html.parser")
    assert document.select("details") == []
    folded = read(pages / "folds.html").select("details .sd-summary-text, details dt")
    assert len(folded) > 10
    assert [tag.text for tag in folded if tag.text not in document.text] == []


def test_the_pdf_has_no_wording_for_a_screen_and_nothing_clipped(printed):
    tab, pages = printed
    screen = r"(?i)(?<!pocket )calculator|\bclick|\bfolded|show the code|\bmanual\b"
    screen += r"|download|your answer\n|page (?:000|\))"
    assert re.findall(screen, "".join(pages)) == []
    assert sum("at least 1: % by" in page or "at least 3: % by" in page for page in pages) == 1
    assert tab.locator(".math:not(:has(mjx-container)), mjx-merror, [mathcolor=red]").count() == 0
    prose = "all => all.map(e => e.innerText).join()"
    prose = tab.eval_on_selector_all(":is(p, li, td):not(:has(code, pre))", prose)
    assert not re.search(r"[$\\]|\{eval\}|Fraction\(|np\.", prose)
    clipped = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.innerText)"
    assert tab.locator("pre").count() > 100
    unbroken = "all => all.map(e => getComputedStyle(e).breakInside === 'avoid' && e.offsetHeight)"
    assert max(tab.eval_on_selector_all("table.odds", unbroken)) < 600  # of a page's 980
    assert tab.eval_on_selector_all("pre, div.math, div.output", clipped) == []


def test_a_dark_page_prints_black_on_white_with_its_closed_solutions_closed(visit):
    tab = visit("book/drawing.html", theme="dark")
    tab.locator("div.solution .admonition-title").nth(1).click()
    text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(tab.pdf())).pages)
    assert "pick their places" in text and "Choose 2 of the 3 Defends" not in text
    expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
    tab.emulate_media(media="print")
    expect(tab.locator("html")).to_have_attribute("data-theme", "light")
    ink = tab.locator("#summary li").first.evaluate("p => getComputedStyle(p).color")
    assert max(map(int, re.findall(r"\d+", ink))) < 60
