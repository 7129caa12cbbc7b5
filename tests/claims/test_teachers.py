"""What the teachers' page and its sheets say in words."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import comb, factorial, prod

import brute
import deckodds as do
from project import CHAPTERS, ROOT


def test_the_sheets_counts_of_hands_are_those_of_the_seven_cards(page):
    reds = [sum(hand) for hand in combinations([1, 1, 1, 1, 0, 0, 0], 5)]
    assert (len(reds), reds.count(3), reds.count(4)) == (21, 12, 3)
    assert dict(page.strikes.items()) == brute.shares(reds)
    assert do.hits(deck=7, wanted=5, draw=4).at_least(3) == page.strikes.at_least(3)


def test_printed_costs_play_fewer_on_average_but_miss_three_less_often(page):
    assert page.baseline.mean() < page.confused.mean()
    assert page.baseline.at_most(2) < page.confused.at_most(2)
    assert page.baseline.std() < page.confused.std()
    assert page.hand.mode() == brute.most_played([2, 0, 3, 1, 1, 2, 3], 3)


def test_lesson_twos_plan_gives_the_chance_of_four_plays_with_five_random_costs(page):
    plays = [brute.most_played(costs, 3) >= 4 for costs in product(range(4), repeat=5)]
    assert f"to {sum(plays) / len(plays):.1%} to" in page.text


def test_a_pack_has_a_usual_number_of_runs_and_often_a_run_of_five(page):
    assert page.runs.mean() == 1 + 51 * Fraction(26, 51)
    assert page.usual > 0.95
    assert page.five > Fraction(1, 2)
    assert sum(page.bands.values()) == 1


def test_four_cards_are_cut_into_ones_and_twos_in_five_ways():
    cuts = [cut for n in (2, 3, 4) for cut in product((1, 2), repeat=n) if sum(cut) == 4]
    assert list(map(len, cuts)) == [2, 3, 3, 3, 4]


def test_at_least_and_at_most_overlap(page):
    assert page.strikes.at_least(3) + page.strikes.at_most(3) > 1


def test_lesson_twos_key_adds_up_every_way_that_seven_costs_can_fall(page):
    played = Counter()
    for costs in combinations_with_replacement(range(4), 7):
        orders = factorial(7) // prod(factorial(costs.count(cost)) for cost in range(4))
        played[brute.most_played(costs, 3)] += orders
    total = sum(cards * ways for cards, ways in played.items())
    terms = " + ".join(f"{cards} × {played[cards]:,}" for cards in sorted(played))
    assert f"{terms} = {total:,}." in page.text
    assert f"the mean is {total / 4**7:.2f} cards" in page.text


def test_lesson_threes_share_of_long_runs_is_that_of_one_pass(page):
    def orders_with_a_run(length):
        """Counted once for each place where a red run of just this length lies."""
        at_an_end = 2 * comb(51 - length, 25)
        between_blacks = (51 - length) * comb(50 - length, 24)
        return at_an_end + between_blacks

    runs = {length: orders_with_a_run(length) for length in range(1, 27)}
    long_runs = sum(runs[length] for length in range(5, 27))
    assert page.long_share == Fraction(long_runs, sum(runs.values()))
    assert page.streaks == Fraction(2 * long_runs, comb(52, 26))
    assert "only 5.1% of runs" in page.text and "5.5% of runs" not in page.text


def streak_in_a_game(each):
    """Six in a row among 50 cards, followed card by card."""

    @cache
    def from_here(turned, left, colour, run):
        if run == 6 or turned == 50:
            return float(run == 6)
        return sum(
            chance * from_here(turned + 1, rest, new, run + 1 if new == colour else 1)
            for chance, new, rest in brute.next_cards(left, (each, each), jokers=0)
        )

    return from_here(0, (each, each), None, 0)


def test_only_a_small_deck_keeps_streaks_out_of_four_games_in_five(page):
    six, seven = streak_in_a_game(6), streak_in_a_game(7)
    assert page.largest == 6 and six < 0.2 < seven
    assert f"and gives {six:.1%}" in page.text and f"is already {seven:.1%}" in page.text


def test_each_exercise_is_cited_by_its_number_and_marked_if_it_asks_for_code(page):
    exercises = {}
    for chapter, name in enumerate(CHAPTERS, 1):
        source = (ROOT / f"{name}.md").read_text("utf-8")
        found = re.findall(r"\{exercise\}.*\n:label: (\S+)\n(:class: coding)?", source)
        for place, (label, coding) in enumerate(found, 1):
            exercises[label] = f"{chapter}.{place}", bool(coding)
    cited = re.findall(r"\[(\d\.\d+)\]\(#([\w-]+)\)(†?)", page.text)
    assert len(cited) > 40
    for number, label, mark in cited:  # the lessons mark none, since they need no Python
        assert (number, bool(mark)) == exercises[label]


def test_the_syllabus_names_each_section_and_its_chapter(page):
    cited = re.findall(r"\[([^\]]+)\]\(([\w-]+)\.md#[\w-]+\) \((\d)\)", page.text)
    assert len(cited) > 20
    for title, name, chapter in cited:
        assert CHAPTERS[int(chapter) - 1] == f"book/{name}"
        assert f"# {title}\n" in (ROOT / f"book/{name}.md").read_text("utf-8")
