"""Join the built pages into one document for paper: a title, contents, chapters and solutions."""

import re
from html import escape
from pathlib import Path
from urllib.parse import urldefrag, urljoin

import yaml
from bs4 import BeautifulSoup, Tag

# These are tools, or the manual of tools, and are of no use on paper.
_LEFT_OUT = re.compile(r"book/(calculators|tally|teachers|reference/(?!differences).*)")
_FOR_A_SCREEN = (
    ".headerlink, .notebooks, .files, .unready, .ask, details.hide, #how-to-use-it, script, "
    "div.cell:not(:has(pre, img, table))"
)


def _html(text: str) -> BeautifulSoup:
    return BeautifulSoup(text, "html.parser")


def _id(page: str, anchor: str = "") -> str:
    return re.sub(r"\W+", "-", f"{page} {anchor}".strip(), flags=re.ASCII)


def _page_of(target: str) -> str:
    return f'<span data-page-of="{target}">000</span>'


def _article(site: Path, page: str, pages: list[str]) -> Tag:
    """A page with nothing meant for a screen, and with its ids and links made book-wide."""
    article = _html((site / f"{page}.html").read_text("utf-8")).select("article")[0]
    for _ in range(2):  # a cell is empty only once its folded code has gone
        for tag in article.select(_FOR_A_SCREEN):
            tag.extract()
    for paragraph in article.select("p:has(a[href*='calculators.html'])"):  # a sentence is a line
        lines = paragraph.decode_contents().splitlines()
        paragraph.clear()
        paragraph.append(_html("\n".join(line for line in lines if "calculators.html" not in line)))
    for tag in article.select("[id]"):
        tag["id"] = _id(page, str(tag["id"]))
    for image in article.select("img"):
        image["src"] = urljoin(f"html/{page}.html", str(image["src"]))
    for link in article.select("a[href]:not([href*='://'])"):
        address, anchor = urldefrag(urljoin(f"{page}.html", str(link["href"])))
        target = address.removesuffix(".html")
        if target not in pages or link.find_parent(class_="admonition-title"):
            link.unwrap()
            continue
        link["href"] = f"#{_id(target, anchor)}"
        link.insert_after(_html(f" (page {_page_of(_id(target, anchor))})"))
    article.name, article.attrs = "div", {"class": "chapter", "id": _id(page)}
    return article


def _take_answers(article: Tag) -> str:
    """Move each answer out of a chapter, and leave the number of its page."""
    taken = ""
    for n, answer in enumerate(article.select("div.solution, .admonition details"), 1):
        here, there = (f"{article['id']}-{part}-{n}" for part in ("question", "answer"))
        if answer.name == "details":
            question, body = answer.find_parents("div")[0], answer.select(".sd-card-body")[0]
            title, word = "Quick check", "Answer"
        else:
            question, body = answer.find_previous_siblings("div")[0], answer.select("section")[0]
            title, word = question.select(".admonition-title")[0].get_text(), "Solution"
        answer.extract()
        onward = f'<a id="{here}" href="#{there}">{word} on page {_page_of(there)}</a>'
        question.append(_html(f'<p class="onward">{onward}</p>'))
        back = f'<a href="#{here}">{escape(title)}, page {_page_of(here)}</a>'
        taken += f'<p class="answer-to" id="{there}">{back}</p>{body.decode_contents()}'
    return taken and f"<h2>{escape(article.select('h1')[0].get_text())}</h2>{taken}"


def _entry(heading: Tag, target: str) -> str:
    words = f"<span>{escape(heading.get_text())}</span>{_page_of(target)}"
    return f'<a class="{heading.name}" href="#{target}">{words}</a>'


def one_document(book: Path) -> str:
    site = book / "_build" / "html"
    toc, config = (yaml.safe_load((book / f"_{n}.yml").read_bytes()) for n in ("toc", "config"))
    listed = [toc["root"], *(page["file"] for part in toc["parts"] for page in part["chapters"])]
    pages = [page for page in listed if not _LEFT_OUT.fullmatch(page)]
    articles = [_article(site, page, pages) for page in pages]
    articles[0].select("h1")[0].string = "Introduction"
    answers = "".join(map(_take_answers, articles))
    articles += _html(
        f'<div class="chapter" id="solutions"><h1>Solutions</h1>{answers}</div>'
    ).select("#solutions")
    contents = ""
    for article in articles:
        contents += _entry(article.select("h1")[0], str(article["id"]))
        for heading in article.select("section:has(div.exercise) > section > h2"):
            contents += _entry(heading, str(heading.find_parents("section")[0]["id"]))

    head = _html((site / f"{pages[1]}.html").read_text("utf-8"))
    needed = head.select(
        "link[rel=stylesheet], script[src*=mathjax], script:-soup-contains(MathJax)"
    )
    for tag in needed:
        for attribute in {"href", "src"} & set(tag.attrs):
            tag[attribute] = urljoin(f"html/{pages[1]}.html", str(tag[attribute]))
    title, by = escape(config["title"]), escape(f"{config['author']}, {config['copyright']}")
    return (
        '<!doctype html><html lang="en" data-theme="light"><meta charset="utf-8">'
        f"<title>{title}</title>{''.join(map(str, needed))}"
        '<link rel="stylesheet" href="html/_static/paper/paper.css">'
        '<body><div class="bd-content"><div class="bd-article">'
        '<div class="title-page"><img src="html/_static/icon.svg" alt="">'
        f'<p class="title">{title}</p><p>The probability of drawing cards</p><p>{by}</p></div>'
        f'<div class="chapter contents"><h1>Contents</h1>{contents}</div>'
        + "".join(map(str, articles))
    )
