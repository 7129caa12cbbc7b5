"""The manual's three programs, against every way in which the cards can fall."""

import re
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb

from deckodds import book

PAGE = "reference/library"


def test_the_page_names_all_that_a_chapter_can_call(page):
    named = set(re.findall(r"(?:`|deckodds\.book\.)(\w+)", page.text))
    assert set(book.__all__) - named == set()


def test_two_cards_share_one_of_three_hands_across_a_reshuffle(page):
    shared = Fraction(0)
    for places in permutations(range(12), 2):
        hands = [place // 5 for place in places]
        for redrawn in combinations(range(10), 3):
            third = all(place >= 10 or place in redrawn for place in places)
            shared += Fraction(hands[0] == hands[1] or third, 12 * 11 * comb(10, 3))
    assert page.together(page.deck, 3).mean() == shared
    assert round(float(shared), 3) == 0.434


def test_a_redeal_shares_out_the_hands_that_are_kept(page):
    kept = {k: comb(24, k) * comb(36, 7 - k) for k in range(1, 7)}
    assert dict(page.shown[0].items()) == {
        k: Fraction(n, sum(kept.values())) for k, n in kept.items()
    }


def test_nine_fights_in_ten_deal_at_least_the_tenth_part_quantile(page):
    turns = [6 * min(3, sum(hand)) for hand in combinations([1] * 6 + [0] * 4, 4)]
    fights = sorted(a + b for a, b in product(turns, turns))
    assert page.shown[1] == fights[len(fights) // 10]
