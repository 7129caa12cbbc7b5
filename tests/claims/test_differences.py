"""What "Differences from the posts" says in words."""

import re
from fractions import Fraction

import pytest
from myst_parser.mdit_to_docutils.base import default_slugify
from scipy.stats import binom

import deckodds as do
import pages
from booksite.running.chapters import load
from deckodds.book import post

PAGE = "reference/differences"
# All that each post shows, in its order: the kind, its numbers in the post's data file, our file.
SHOWN = {
    "overlap": [("table", "", "four-regions-of-a-draw")],
    "snecko": [
        ("table", "hands", "baseline-post-hands-beside-exact-counts"),
        ("table", "hands", "snecko-eye-post-hands-beside-exact-counts"),
        ("table", "hands", "confused-post-hands-beside-exact-counts"),
        ("figure", "", "cards-played-in-the-three-scenarios"),
        ("figure", "", "chance-of-playing-at-least-so-many-cards"),
        ("figure", "", "cards-played-by-scenario-and-energy"),
        (
            "table",
            "mean standard_deviation median",
            "post-mean-standard-deviation-and-median-beside-exact",
        ),
    ],
    "runs": [
        ("list", "", "opening-run-beside-the-coin"),
        ("list", "opening", "opening-run-post-and-exact"),
        ("table", "tally", "hand-tally-beside-expected-runs"),
        ("table", "counts", "joker-table-for-the-standard-deck"),
        ("table", "addendum", "joker-table-for-six-sizes-of-deck"),
    ],
}


def files_under(address):
    """The figures and tables between the heading that a link names and the next one."""
    path, anchor = address.split("#")
    name = path.removeprefix("../").removesuffix(".md") or PAGE
    heading, files = None, []
    for cell in load(pages.BOOK, name).cells:
        if cell.cell_type != "code":
            heading = [heading, *re.findall(r"(?m)^#+ (.+)", cell.source)][-1]
        elif "file" in cell.metadata and default_slugify(heading) == anchor:
            files.append(cell.metadata.file)
    return files


def test_each_figure_and_table_of_the_posts_has_a_link_to_the_section_that_holds_ours(page):
    section = page.text.split("\n## ")[1]
    listed = re.findall(r"(?m)^- (.+): \[.+\]\((.+)\)\.$", section)
    shown = [item for items in SHOWN.values() for item in items]
    for (words, address), (kind, _, file) in zip(listed, shown, strict=True):
        assert kind in words
        assert file in files_under(address), address


@pytest.mark.parametrize("name", SHOWN)
def test_the_list_leaves_out_no_table_that_is_on_record_from_a_post(name):
    on_record = {key for key, value in post(name).items() if isinstance(value, dict)}
    listed = {key for _, keys, _ in SHOWN[name] for key in keys.split()}
    assert listed == on_record - {"costs"}  # which the post gives in a sentence


def test_three_regions_miss_the_cards_that_are_drawn_and_wanted(page):
    assert page.pile - page.three_regions == page.A & page.B != set()
    assert page.covered == page.pile


def test_the_symmetry_has_at_least_on_both_sides(page):
    assert do.at_least(3, 2, 1, 1) != do.at_most(3, 1, 2, 1)
    assert page.symmetric


def test_the_snecko_deck_has_one_more_card_than_stated(page):
    assert len(page.deck) == page.snecko["stated_deck_size"] + 1
    assert abs(sum(card.cost for card in page.deck) / 17 - page.snecko["mean_cost"]) < 1e-6


def test_the_dreaded_hands_figure_belongs_to_all_hands_that_play_two(page):
    assert round(100 * float(page.any_two), 1) == page.snecko["dreaded_hand_percent"]
    assert page.that_hand < page.any_two / 20


def test_the_modes_tie_only_at_4_energy(page):
    assert {e: eye - plain for e, (plain, eye) in page.modes.items()} == {3: 1, 4: 0, 5: 1}


def test_a_single_1_with_six_3s_also_plays_one_card(page):
    assert page.only_dear + page.one_cheap == page.single
    rounded = {round(100 * float(p), 1) for p in (page.only_dear, page.single)}
    assert rounded == {page.snecko["only_twos_and_threes_percent"]}


def test_snecko_eyes_gain_is_least_at_5_energy(page):
    gain = page.gain
    assert gain[3] > gain[4] > gain[5] < gain[6] < gain[7] < gain[8]


def test_the_tally_covers_ten_decks_and_has_too_many_long_runs(page):
    assert round(page.cards / 52) == 10 < page.runs["tally"]["stated_decks"]
    assert Fraction(page.cards, page.counted) > page.opening.mean()
    z = page.tally_fit.cells["z"]
    assert z["6 or more"] > 3
    assert z.drop("6 or more").abs().max() < 2


def test_ten_decks_seldom_give_as_few_runs_as_the_tally(page):
    assert page.ten_decks.mean() == 10 * (26 + 1)
    assert page.so_few < page.at_best < 0.01
    assert do.run_lengths((26, 26), jokers=0).mean() > page.opening.mean()


def test_the_count_table_is_one_run_short(page):
    assert sum(page.runs["counts"].values()) == page.runs["simulated_runs"] - 1


def test_the_addendum_lacks_the_column_for_52(page):
    assert page.missing == 52


@pytest.mark.parametrize("rule", [0, 1])
def test_only_the_column_for_5_a_colour_has_a_small_p_value(page, rule):
    p = {n: both[rule] for n, both in page.pooled.items()}
    assert 0.025 < p.pop(5) < 0.05
    assert len(p) == 4
    assert min(p.values()) > 0.05
    assert f"or {binom.sf(0, 5, 0.05):.0%}." in page.text


def test_the_posts_opening_runs_are_the_exact_ones_cut_to_four_places(page):
    cut = {k: Fraction(int(page.opening.exactly(k) * 10**4), 10**4) for k in range(1, 7)}
    printed = page.runs["opening"]
    assert {k: float(100 * p) for k, p in cut.items()} == printed["percent"]
    assert float(sum(k * p for k, p in cut.items())) == printed["six_term_mean"]
    assert printed["six_term_mean"] < page.six_terms < page.opening.mean()
