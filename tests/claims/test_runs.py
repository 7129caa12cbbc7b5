"""What "Runs of one colour" says in words."""

import csv
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, permutations, product
from math import isclose, perm, prod, sqrt

import pytest
from scipy.stats import binom, geom

import deckodds as do
import in_page
import pages
from deckodds.book import compare

QUICK = {"RUNS": 200_000}
OTHER_INPUTS = [
    {"PER_COLOUR": 1, "JOKERS": 0, "RUNS": 10_000, "SEED": 0},
    {"PER_COLOUR": 100, "JOKERS": 3, "RUNS": 20_000, "SEED": 7},
]
IMPOSSIBLE = [
    ({"PER_COLOUR": 0}, "needs cards of two or more colours"),
    ({"PER_COLOUR": 2.5}, "colours[0]=2.5"),
    ({"JOKERS": -1}, "jokers=-1"),
    ({"RUNS": -1}, "runs=-1"),
    ({"RUNS": 0}, "cannot fill two cells"),
    ({"SEED": -1}, "seed=-1"),
]

HALF = Fraction(1, 2)


def orders(n):
    """Every order of n red and n black cards."""
    places = range(2 * n)
    return ["".join("BR"[i in reds] for i in places) for reds in combinations(places, n)]


def boxes(page):
    return "".join(getattr(value, "html", "") for value in page.shown)


def mean_lengths(rows):
    """All the cards of some rows, divided by all their runs."""
    changes = sum(a != b for row in rows for a, b in pairwise(row))
    return Fraction(sum(map(len, rows)), len(rows) + changes)


def test_the_opening_answers_for_the_standard_deck(page):
    assert "Not long: 53/27 (1.96) cards on average," in page.text
    assert f"only {float(page.at_least(5, 26)):.1%} of the time" in page.text
    assert abs(page.at_least(2, 26) - HALF) < 0.001


@pytest.mark.parametrize("p", [0.5, 0.2])
def test_the_geometric_distribution_is_scipys(p):
    assert all(isclose((1 - p) ** (k - 1) * p, geom.pmf(k, p)) for k in range(1, 10))
    assert isclose(geom.mean(p), 1 / p)


def test_each_further_card_halves_the_share_at_first_and_then_cuts_it_faster(page):
    ratios = [page.exact[26].exactly(k + 1) / page.exact[26].exactly(k) for k in range(1, 22)]
    assert all(abs(ratio - HALF) < 0.025 for ratio in ratios[:4])
    assert max(ratios[4:]) < min(ratios[:4])


def test_the_addendum_names_six_decks_and_smaller_ones_have_shorter_runs(page):
    assert page.sizes == [2, 5, 13, 26, 52, 100]
    assert set(page.sizes) - set(page.addendum["percent"]) == {52}
    for small, large in pairwise(page.exact.values()):
        assert small.mean() < large.mean() < 2
        assert all(small.at_least(k) < large.at_least(k) for k in range(2, 29))


def test_four_of_the_six_orders_of_four_cards_open_with_a_single(page):
    opens = {"".join(order): page.lengths(order)[0] for order in page.four}
    assert sorted(opens) == sorted(orders(2))
    assert [order for order in opens if opens[order] == 2] == ["BBRR", "RRBB"]
    assert do.Distribution(Counter(opens.values())) == do.first_run((2, 2))


def test_the_opening_run_is_the_same_by_formula_library_and_scipy(page):
    assert page.opening_run(26, 3) == Fraction(25 * 24 * 26, 51 * 50 * 49)
    for k in range(1, 27):
        assert page.opening.exactly(k) == page.opening_run(26, k)
        assert isclose(page.by_scipy(26, k), page.opening_run(26, k))


@pytest.mark.parametrize("n", [2, 3, 26, 200])
def test_a_deck_of_four_or_more_favours_only_runs_of_one_and_two(page, n):
    assert [k for k in range(1, n + 1) if page.opening_run(n, k) >= HALF**k] == [1, 2]


@pytest.mark.parametrize("n", range(1, 7))
def test_one_pass_has_n_plus_one_runs_with_the_shares_of_the_opening_run(page, n):
    runs = Counter(k for order in orders(n) for k in page.lengths(order))
    assert do.Distribution(runs) == do.first_run((n, n))
    assert Fraction(runs.total(), len(orders(n))) == do.run_count((n, n)).mean() == n + 1
    assert do.first_run((n, n)).mean() == Fraction(2 * n, n + 1)


def test_all_the_cards_over_all_the_runs_is_not_the_mean_of_each_decks_mean(page):
    rows = orders(5)
    each = sum(mean_lengths([row]) for row in rows) / len(rows)
    assert each != mean_lengths(rows) == Fraction(5, 3)
    assert "you get 10 ÷ 6 = 5/3" in page.text
    assert f"&quot;{each}&quot;: &quot;That averages each" in boxes(page)


def test_a_long_red_run_brings_a_longer_black_one(page):
    for k in range(1, 6):
        after = Counter(page.lengths(o)[1] for o in orders(5) if o.startswith("R" * k + "B"))
        assert do.Distribution(after).mean() == 1 + Fraction(5 - 1, 5 - k + 1)
    one, five = (do.draws_until(deck=51 - k, wanted=26 - k).mean() for k in (1, 5))
    # Draws to the next red count that red, which stands in for the run's first black.
    assert f"{float(one):.2f} after one red and {float(five):.2f} after five" in page.text


def test_playing_on_past_the_end_joins_half_a_run_a_deck(page):
    for n in (1, 2, 26):
        apart, joined = do.first_run((n, n)), do.run_lengths((n, n), jokers=0)
        assert 2 * n / (n + HALF) == joined.mean() > apart.mean()
        assert all(joined.at_least(k) > apart.at_least(k) for k in range(2, 2 * n + 1))


def test_the_smallest_deck_makes_four_runs_of_six_cards():
    stretches = ["".join(order).split("J")[0] for order in permutations("RBJ")]
    inside, ends = sum(len(s) == 2 for s in stretches), sum(map(bool, stretches))
    assert (sum(map(len, stretches)), inside, ends) == (6, 2, 4)
    assert do.run_lengths((1, 1)).mean() == 6 / (inside + ends * HALF)


@pytest.mark.parametrize("n", [1, 2, 5, 13, 26, 52, 100])
def test_the_nine_steps_give_the_librarys_fractions(page, n):
    runs, deck = do.run_lengths((n, n)), 2 * n + 1
    assert runs.mean() == Fraction(deck, n + 1)
    assert page.S(1, n) == Fraction(n * (n + 1), 2 * deck)
    for k in range(1, 31):
        step_9 = Fraction(deck, n + 1) * (2 * page.F(k, n) - page.h(k, n))
        assert runs.at_least(k) == page.at_least(k, n) == step_9


def test_single_cards_are_just_over_half_of_all_runs(page):
    for n in range(1, 31):
        assert page.h(2, n) == Fraction(n - 1, 2 * (2 * n + 1))
        assert page.F(2, n) == Fraction(2 * n - 1, 8 * n)
        assert 1 - page.at_least(2, n) == HALF + Fraction(1, 4 * n * (n + 1))


def test_the_cards_under_the_ace_are_like_the_top_of_the_deck(page):
    """The ace is A. An order with too few cards under it counts as a miss."""
    decks = ["".join(order) for order in permutations("ABBRRRJ")]

    def share(found):
        return Fraction(sum(map(found, decks)), len(decks))

    for k in range(5):
        for cards, formula in [("R" * k, page.h(k, 3)), ("R" * k + "J", page.g(k, 3))]:
            assert share(lambda deck, cards=cards: deck.startswith(cards)) == formula
            assert share(lambda deck, cards=cards: "A" + cards in deck) == formula
    assert share(lambda deck: "AR" in deck.split("J")[0]) == Fraction(3, 2 * 7)
    assert share(lambda deck: "AJ" in deck) == Fraction(1, 7)


def test_the_five_card_decks_table_is_what_listed_games_give(page):
    stretches, shuffles = page.stretches, 5 * 4 * 3 * 2
    decks = ["".join(order) for order in permutations("RRBBJ")]
    for k in (1, 2, 3):
        opens = sum(
            prod(map(stretches.get, game))
            for game in product(stretches, repeat=3)
            if "".join(game).startswith("R" * k)
        )
        row = [
            k,
            Fraction(sum(deck.startswith("R" * k) for deck in decks), shuffles),
            Fraction(sum(deck.startswith("R" * k + "J") for deck in decks), shuffles),
            Fraction(opens, stretches.total() ** 3),
            Fraction(page.listed(k), shuffles * stretches.total() ** 3),
            Fraction(page.listed(k), page.listed(1)),
        ]
        assert f"| {' | '.join(map(str, row))} |" in page.text
    assert "17/192 ÷ 3/5 = 85/576" in page.text


@pytest.mark.parametrize("colours", [(4, 4), (3, 6), (2, 3, 4)])
@pytest.mark.parametrize("j", [1, 2, 3])
def test_the_formula_holds_for_unequal_sides_and_more_colours(colours, j):
    deck, started = sum(colours) + j, Counter()
    for own in colours:
        h = [Fraction(perm(own, k), perm(deck, k)) for k in range(9)]
        g = [h[i] * j / (deck - i) for i in range(8)]
        opens = {}
        for k in range(1, 9):
            opens[k] = (h[k] + sum(g[i] * opens[k - i] for i in range(1, k))) / (1 - g[0])
            started[k] += Fraction(sum(colours) - own, j) * (opens[k] - h[k] / (j + 1))
    runs = do.run_lengths(colours, jokers=j)
    assert all(started[k] / started[1] == runs.at_least(k) for k in range(1, 9))


def test_long_runs_are_rarer_than_a_coins_and_rarest_in_one_pass_or_a_small_deck(page):
    assert all(page.opening.exactly(k) < page.shares.exactly(k) < HALF**k for k in range(4, 21))
    assert page.exact[5].at_least(5) < 0.6 * page.shares.at_least(5)


@pytest.mark.parametrize(("n", "j"), list(product([1, 2, 5, 100], [0, 1, 2, 1000])))
def test_any_deck_has_shorter_runs_than_a_coin(n, j):
    runs = do.run_lengths((n, n), jokers=j)
    assert runs.mean() < 2
    assert all(runs.at_least(k) < HALF ** (k - 1) for k in range(2, 21))


def test_our_simulations_fit_the_exact_shares(page):
    for n, exact in page.exact.items():
        assert page.simulate(n, 1).sum() == page.RUNS
        assert page.our_p((n, 1)) > 1e-9
        assert abs(page.our_mean((n, 1)) - exact.mean()) < 6 * exact.std() / sqrt(page.RUNS)


def test_the_shares_of_another_deck_do_not_fit(page):
    assert compare(page.simulate(5, 1), page.exact[26]).p < 1e-9


def test_one_of_the_posts_five_p_values_is_small_as_luck_often_has_it(page):
    lowest, *others = sorted(page.their_p().values())
    assert len(others) == 4
    assert 0.01 < lowest < 0.05 < min(others)
    assert f"or {binom.sf(0, 5, 0.05):.0%}." in page.text


def test_the_posts_counts_and_means_are_near_the_exact_ones(page):
    assert compare(page.counts, page.exact[26]).cells["z"].abs().max() < 2
    assert all(abs(x - page.exact[n].mean()) < 0.0005 for n, x in page.addendum["mean"].items())


def test_the_mean_run_depends_only_on_the_size_of_an_even_deck():
    for n, j in product(range(1, 9), range(5)):
        deck = 2 * n + j
        assert do.run_lengths((n, n), jokers=j).mean() == Fraction(2 * deck, deck + 1)


def test_two_jokers_let_the_ace_start_a_red_run_in_the_solutions_two_ways():
    stretches = ["".join(order).split("J")[0] for order in permutations("ABRRJJ")]
    starts = sum(("AR" in s) + HALF * s.endswith("A") for s in stretches)
    assert starts / len(stretches) == Fraction(2, 6 * 3) + Fraction(1, 2 * 6)


def test_each_solution_ends_on_what_the_library_or_a_listing_gives(page):
    five = do.run_lengths((5, 5))
    for words in [
        f"2/5 × 3/4 = {do.first_run((3, 3)).exactly(2)} ",
        f"11 × 5/15 = {do.run_count((10, 5)).mean()} ",
        f"3/32 − 3/128 = {do.run_lengths((1, 1)).exactly(3)} ",
        f"2 × 12 ÷ 13 = {do.run_lengths((5, 5), jokers=2).mean()} ",
        f"120² = {int((five.exactly(1) - HALF) ** -2):,} runs",
        f"8 × 6² = {4 * geom.var(0.5) / (2 - five.mean()) ** 2:.0f} runs",
    ]:
        assert words in page.text


def test_total_tosses_over_total_runs_is_short_of_two(page):
    assert Fraction(page.counted, len(page.games)) == 1 + Fraction(9, 2)
    assert mean_lengths(page.games) == 10 / (1 + Fraction(9, 2))
    assert "20 ÷ 10.5 = 40/21" in page.text
    assert 'data-answer="40/21"' in boxes(page)


def sheets(page):
    """Each table's CSV file, as rows."""
    files = [value.csv for value in page.shown if getattr(value, "csv", "")]
    return [list(csv.reader(file.splitlines())) for file in files]


def test_the_joker_tables_file_names_its_decks_and_holds_shares(page):
    header, *lengths, means, posts_singles, posts_means = sheets(page)[2]
    named = [f"Share of runs with {n} cards a colour and 1 joker" for n in page.sizes]
    assert header == ["Length of run", *named]
    assert means[0] == "Mean length in cards (not a share)"
    for column, n in enumerate(page.sizes, 1):
        assert isclose(float(lengths[0][column]), HALF + Fraction(1, 4 * n * (n + 1)))
        assert isclose(sum(float(row[column]) for row in lengths), 1)
    assert isclose(float(posts_singles[1]), page.addendum["percent"][2][1] / 100)
    assert isclose(float(posts_means[1]), page.addendum["mean"][2])
    assert posts_singles[5] == posts_means[5] == ""  # the post has no column for 52


def test_every_files_headers_say_what_is_under_them(page):
    assert len(sheets(page)) == 6
    units = "length of|cards a colour$|runs per|share of runs|chance|in cards|p-value"
    for header, first, *_ in sheets(page):
        for words, value in zip(header, first, strict=True):
            assert re.search(units, words.lower()), words
            if re.search("share|chance", words.lower()):
                assert 0 < float(value) < 1, words


def test_in_the_page_every_table_shows_the_readers_deck_and_says_what_it_lacks():
    redone = in_page.redo("runs", {"PER_COLOUR": 20, "JOKERS": 2})
    assert [news for news in redone.values() if "blocks" not in news] == []
    tables = [block for news in redone.values() for block in news["blocks"] if "table" in block]
    opening, standard, sizes, checked, in_full, means = tables

    # The mean is 2N/(N + 1), for N cards in all.
    runs = do.run_lengths((20, 20), jokers=2)
    assert runs.mean() == Fraction(2 * 42, 42 + 1)
    single = float(runs.exactly(1))
    assert standard["table"][0] == ["Length", "Post", "Exact", "Yours"]
    assert standard["table"][1][-1] == f"{single * 10**8:,.0f}"
    assert [row[-1] for row in sizes["table"][:2]] == ["20 with 2 jokers", f"{100 * single:.2f}"]
    assert opening["table"][:2] == [["Length", "Coin", "Deck"], ["1", "50.00%", f"{20 / 39:.2%}"]]
    assert checked["table"][0] == ["At least", "Library"]
    assert checked["table"][1] == ["2", f"{1 - single:.3%}"]
    assert ["20 with 2 jokers", "1", "", f"{single:.6%}"] in in_full["table"]
    assert means["table"][-1] == ["20 with 2 jokers", f"{84 / 43:.4f}", ""]

    assert "Left out" not in sizes["caption"]
    assert "“scipy”, which needs scipy" in opening["caption"]
    for shown, column in [(standard, "Ours"), (checked, "Dealt"), (in_full, "Ours")]:
        assert f"“{column}”, which needs numpy" in shown["caption"]
    assert "“Our mean”, which needs numpy" in means["caption"]


def test_one_card_a_colour_and_no_joker_reads_truly():
    """Each deck is RB or BR, so a run is two cards just when it crosses a shuffle."""
    text = pages.run("runs", {"PER_COLOUR": 1, "JOKERS": 0, "RUNS": 100}).text
    assert "With 1 of each colour and 0 jokers, the mean run is 4/3 (1.33) cards." in text
    assert "Of all runs, 2/3 (66.67%) are a single card, and 0% reach five." in text
    assert "the mean run grows from 1 to 4/3 (1.333)." in text


@pytest.mark.scheduled
def test_the_largest_deck_runs_to_the_end():
    text = pages.run("runs", {"PER_COLOUR": 5000, "JOKERS": 1000, "RUNS": 1000}).text
    assert "the mean run is 22000/11001 (2.00) cards" in text
