"""Join the built pages into one document for paper: a title, contents, chapters and solutions."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urldefrag, urljoin

import yaml
from bs4 import BeautifulSoup, Tag

from booksite.markup import render
from booksite.pages import read_page

# These are tools, or the manual of tools, and are of no use on paper.
_LEFT_OUT = re.compile(r"book/(calculators|tally|teachers|reference/(?!differences).*)")
_FOR_A_SCREEN = ".headerlink, .notebooks, .files, .unready, .ask, #how-to-use-it, script"
_FOLDED_CODE = "details.hide > summary, details.hide .cell_input"  # a folded output stays
_QUICK_ANSWERS = ".admonition:not(.exercise, .solution) > details"
_EMPTY_CELLS = "div.cell:not(:has(pre, img, table))"
_STYLES_AND_MATHJAX = "link[rel=stylesheet], script[src*=mathjax], script:-soup-contains(MathJax)"


class Answer(NamedTuple):
    """What is moved to the back of the book."""

    kind: str  # "Answer" or "Solution"
    title: str  # of its question
    html: str
    asked_at: str  # an id
    given_at: str


class Chapter(NamedTuple):
    id: str
    title: str
    sections: dict[str, str]  # the titles for the contents, by their ids
    html: str
    answers: list[Answer]


def _parsed(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def _book_id(page: str, anchor: str = "") -> str:
    """An id that no other page has."""
    return re.sub(r"\W+", "-", f"{page} {anchor}".strip(), flags=re.ASCII)


def _from_paper(page: str, address: object) -> str:
    """An address on a page, as seen from the document, which lies beside the site."""
    return urljoin(f"html/{page}.html", str(address))


def _drop_what_needs_a_screen(article: Tag) -> None:
    for selector in (_FOR_A_SCREEN, _FOLDED_CODE, _EMPTY_CELLS):  # in this order
        for tag in article.select(selector):
            tag.extract()
    for paragraph in article.select("p:has(a[href*='calculators.html'])"):
        sentences = paragraph.decode_contents().splitlines()  # the source has one a line
        kept = [sentence for sentence in sentences if "calculators.html" not in sentence]
        paragraph.clear()
        paragraph.append(_parsed("\n".join(kept)))


def _open_folds(article: Tag) -> None:
    """Paper cannot open one. A quick check's answer is left, since it goes to the back."""
    for fold in article.select("details.hide"):
        fold.unwrap()
    for fold in reversed(article.select(f"details:not({_QUICK_ANSWERS})")):  # inner ones first
        summary = fold.select("summary")[0].extract()
        title = summary.select_one(".sd-summary-text") or summary
        opened = render(
            "paper/fold.html",
            id=fold.get("id"),
            title=title.decode_contents(),
            body=fold.decode_contents(),
        )
        fold.replace_with(_parsed(opened))


def _give_links_page_numbers(article: Tag, page: str, pages: list[str]) -> None:
    """A link to what is not printed becomes plain words."""
    for link in article.select("a[href]:not([href*='://'])"):
        address, anchor = urldefrag(urljoin(f"{page}.html", str(link["href"])))
        other = address.removesuffix(".html")
        if other not in pages or link.find_parent(class_="admonition-title"):
            link.unwrap()
            continue
        target = _book_id(other, anchor)
        link["href"] = f"#{target}"
        link.insert_after(_parsed(render("paper/reference.html", target=target)))


def _article(site: Path, page: str, pages: list[str]) -> Tag:
    """A page with nothing meant for a screen, and with its ids and links made book-wide."""
    article = read_page(site, page).select("article")[0]
    _drop_what_needs_a_screen(article)
    _open_folds(article)
    for tag in article.select("[id]"):
        tag["id"] = _book_id(page, str(tag["id"]))
    for image in article.select("img"):
        image["src"] = _from_paper(page, image["src"])
    _give_links_page_numbers(article, page, pages)
    return article


def _take_answer(tag: Tag, asked_at: str, given_at: str) -> Answer:
    """Take an answer out of its chapter, and leave the number of its page below the question."""
    if tag.name == "details":
        question = tag.find_parents("div")[0]
        kind, title = "Answer", "Quick check"
        body = tag.select(".sd-card-body")[0]
    else:
        question = tag.find_previous_siblings("div")[0]
        kind, title = "Solution", question.select(".admonition-title")[0].get_text()
        body = tag.select("section")[0]
    answer = Answer(kind, title, body.decode_contents(), asked_at, given_at)
    tag.extract()
    question.append(_parsed(render("paper/onward.html", answer=answer)))
    return answer


def _chapter(article: Tag, name: str) -> Chapter:
    answers = [
        _take_answer(tag, f"{name}-question-{n}", f"{name}-answer-{n}")
        for n, tag in enumerate(article.select(f"div.solution, {_QUICK_ANSWERS}"), 1)
    ]
    headings = article.select("section:has(div.exercise) > section > h2")
    return Chapter(
        id=name,
        title=article.select("h1")[0].get_text(),
        sections={str(h.find_parents("section")[0]["id"]): h.get_text() for h in headings},
        html=article.decode_contents(),
        answers=answers,
    )


def _printed_pages(book: Path) -> list[str]:
    toc = yaml.safe_load((book / "_toc.yml").read_bytes())
    listed = [toc["root"], *(page["file"] for part in toc["parts"] for page in part["chapters"])]
    return [page for page in listed if not _LEFT_OUT.fullmatch(page)]


def _styles_and_mathjax(site: Path, page: str) -> list[str]:
    tags = read_page(site, page).select(_STYLES_AND_MATHJAX)
    for tag in tags:
        for attribute in {"href", "src"} & set(tag.attrs):
            tag[attribute] = _from_paper(page, tag[attribute])
    return [str(tag) for tag in tags]


def one_document(book: Path) -> str:
    """The HTML of the whole book, for a file in _build."""
    site = book / "_build" / "html"
    pages = _printed_pages(book)
    front_page, first_chapter = pages[:2]
    articles = {page: _article(site, page, pages) for page in pages}
    articles[front_page].select("h1")[0].string = "Introduction"
    return render(
        "paper/book.html",
        config=yaml.safe_load((book / "_config.yml").read_bytes()),
        styles_and_mathjax=_styles_and_mathjax(site, first_chapter),
        chapters=[_chapter(article, _book_id(page)) for page, article in articles.items()],
    )
