"""The glossary's terms and letters are the chapters' own."""

import re
from functools import cache

import pytest
from myst_parser.mdit_to_docutils.base import default_slugify

import pages
from booksite.running.chapters import load
from project import CHAPTERS

ENTRIES, LETTERS = (pages.BOOK / "glossary.md").read_text("utf-8").split("## Letters")
MEANINGS = dict(re.findall(r"^(\w.*)\n  (.+)", ENTRIES, re.MULTILINE))
GREEK = re.compile(
    r"""\\(?:var)?(?:alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|lambda
    |mu|nu|xi|pi|rho|sigma|tau|upsilon|phi|chi|psi|omega|ell)(?![a-z])""",
    re.IGNORECASE | re.VERBOSE,
)


@cache
def prose(chapter):
    """A chapter's sentences and captions, with no code."""
    words = "\n".join(map(pages.words_of, load(pages.BOOK, chapter).cells))
    return re.sub(r"(?<!`)`[^`\n]+`", "", words)


def letters_in(text):
    maths = " ".join(formula for _, formula in re.findall(r"(\$\$?)(.+?)\1", text, re.DOTALL))
    maths = re.sub(r"\\(text|begin|end)\{[^}]*\}|\[\d+pt\]", " ", maths)
    latin = re.findall("[A-Za-z]", re.sub(r"\\\\|\\[A-Za-z]+", " ", maths))
    return {*latin, *GREEK.findall(maths)}


def section(chapter, anchor):
    """A heading and the words under it, as far as the next heading."""
    parts = re.split(r"^#+ ", prose(chapter), flags=re.MULTILINE)
    (found,) = [part for part in parts if default_slugify(part.partition("\n")[0]) == anchor]
    return found


def in_one_spelling(words):
    """The glossary keeps the spellings that its first addresses had."""
    return words.lower().replace("chance", "probability").replace("–", " and ")


def test_letters_are_found_in_formulas_but_not_in_words_or_commands():
    text = r"A $q_m \times \text{cost}$ and $$\frac{\lambda}{2} \\ u$$ too"
    assert letters_in(text) == {"q", "m", r"\lambda", "u"}


@pytest.mark.parametrize("chapter", [page.removeprefix("book/") for page in CHAPTERS])
def test_each_letter_in_a_chapters_maths_is_in_the_table(chapter):
    first_column = " ".join(re.findall(r"^\| (.+?) \|", LETTERS, re.MULTILINE))
    used = letters_in(prose(chapter))
    assert used
    assert used - letters_in(first_column) == set()


def test_each_term_appears_in_the_section_that_its_entry_links_to():
    missing = []
    for term, meaning in MEANINGS.items():
        ((number, chapter, anchor),) = re.findall(r"\[chapter (\d)\]\((.+)\.md#(.+)\)", meaning)
        assert CHAPTERS[int(number) - 1] == f"book/{chapter}"
        words = in_one_spelling(section(chapter, anchor))
        if not re.search(rf"\b{re.escape(in_one_spelling(term))}", words):
            missing.append(term)
    assert missing == []
    assert len(MEANINGS) == ENTRIES.count("See [")
