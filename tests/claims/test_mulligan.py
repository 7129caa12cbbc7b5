"""What "Keep or mulligan?" says in words."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, product
from math import comb, prod, sqrt

import pytest
from scipy.stats import hypergeom

import deckodds as do
import pages
from built import follow
from deckodds.book import percent

QUICK = {"GAMES": 2_000}
OTHER_INPUTS = [
    {
        "DECK": {"Coin": 8, "Dragon": 3, "Imp": 9, "Wall": 10},
        "WISH": {"Coin": (1, 3), ("Dragon", "Imp"): 2},
        "HAND": 4,
        "THEN": 5,
        "TIMES": 6,
        "GAMES": 200,
        "SEED": 2,
    },
    {"DECK": {"ace": 4, "rest": 48}, "WISH": {"ace": 2}, "THEN": 0, "TIMES": 0, "GAMES": 200},
]
IMPOSSIBLE = [
    ({"HAND": 61}, "hand=61 is more than the 60 cards"),
    ({"THEN": 54}, "then=54 is more than the 53 cards"),
    ({"TIMES": -1}, "times=-1 is negative"),
    ({"WISH": {"lands": 3}}, "Did you mean 'land'?"),
]


def test_working_backwards_gives_the_librarys_fraction(page):
    assert page.V[0] == page.best
    assert (percent(page.never, 2), percent(page.best, 2)) == ("20.40%", "35.70%")


def test_the_opening_hand_goes_back_only_if_the_next_may_too(page):
    one, two = page.one_allowed, page.two_allowed
    assert one.keep == two.keep == 1 - Fraction(comb(49, 3), comb(53, 3))
    assert two.mulligan == page.V[1]
    assert one.mulligan == page.backwards(page.K, page.hands, 1)[1]
    assert one.mulligan < two.keep < two.mulligan


def test_shuffled_games_are_won_about_as_often(page):
    assert page.luck == pytest.approx(2 * sqrt(0.357 * 0.643 / page.GAMES), rel=1e-3)
    assert abs(page.wins / page.GAMES - page.best) < 2.25 * page.luck  # 4.5 standard deviations


def test_a_kept_hand_from_six_cards_is_less_likely_to_hold_a_land(page):
    hands = list(combinations("SLLLxx", 2))
    kept = [hand for hand in hands if "S" in hand]
    assert kept == hands[:5]  # the picture's top row
    assert [(sum("L" in h for h in some), len(some)) for some in (hands, kept)] == [
        (12, 15),
        (3, 5),
    ]
    assert do.combo(page.six, page.land, given=page.spell, draw=2) == Fraction(3, 5)
    assert do.combo(page.six, page.spell, given=page.land, draw=2) == Fraction(3, 12)
    assert "5/15 × 3/5 ÷ 12/15 = 1/4, just as counting did" in page.text


def test_with_six_cards_only_the_spell_clears_the_bar(page):
    quarters = [(ways, 4 * both, 4 * one) for _, ways, both, one in page.small]
    assert quarters[:2] == [(3, 4, 2), (2, 3, 3)]
    assert sorted(quarters[2:]) == [(1, 0, 0), (3, 1, 1), (6, 1, 1)]
    bar = sum(ways * one for _, ways, _, one in page.small) / 15
    assert page.bar == bar == Fraction(7, 20)
    assert all((both > bar) == ("spell" in name) for name, _, both, _ in page.small)
    value = sum(ways * max(both, bar) for _, ways, both, _ in page.small) / 15
    assert page.start == value == Fraction(8, 15)
    assert value == do.mulligan(page.six, page.land | page.spell, hand=2, then=1)
    assert card_by_card("SLLLxx", lambda held: {"S", "L"} <= set(held), 2, 1, 1) == [value, bar, 0]


def test_each_sum_that_is_written_out_comes_to_its_result(page):
    sums = re.findall(r"([(\d][\d ()/×÷+−]*[×÷+−][\d ()/×÷+−]*) = (\d+/\d+)", page.text)
    assert len(sums) >= 9
    for written, result in sums:
        code = re.sub(r"\d+(/\d+)?", r"Fraction('\g<0>')", written)
        assert eval(code.translate(str.maketrans("×÷−", "*/-"))) == Fraction(result), written


def test_the_bar_falls_as_mulligans_run_out(page):
    assert page.V[0] > page.V[1] > page.V[2] > page.V[3] == 0


@pytest.fixture(scope="module")
def grids(page):
    """In the book's case, all the hands of one tile have the same chance."""
    return [{tile: p for tile, (p,) in page.grid(k).items()} for k in (0, 1)]


def test_three_lands_and_an_a_are_given_back_first_and_just_kept_second(page, grids):
    first, second = (grid[3, (1, 0)] for grid in grids)
    assert first == second == 1 - Fraction(comb(49, 3), comb(53, 3))
    assert page.V[2] < first < page.V[2] + Fraction(2, 100) < page.V[1]


def test_the_tiles_are_blue_for_the_hands_to_keep(page):
    both = {(lands, "A + B") for lands in range(1, 6)}
    one = set(product(range(3, 7), "AB"))
    kept = [(panel.marks[0].colour, set(panel.marks[0].faces)) for panel in page.panels]
    assert kept == [("wanted", both), ("wanted", both | one)]


def test_kept_hands_flatter_the_deck_and_the_two_parts_make_the_whole(page):
    assert page.won > 2 * page.best
    assert page.keeps * page.won + (1 - page.keeps) * page.V[1] == page.best


def test_replacing_all_of_a_hand_that_misses_is_best(page):
    deck = do.Deck.from_counts({"A": 2, "other": 28})
    three, four = (do.mulligan(deck, {"A": 1}, hand=n, then=1, rule="replace") for n in (3, 4))
    assert f"25/27 = {three} (41.3%)" in page.text
    assert f"24/26 = {four} (51.0%)" in page.text


def test_one_replacement_beats_three_london_mulligans(page):
    london, replace = page.london, page.replace
    assert london[0] == replace[0] == page.never
    assert london[3] < replace[1] < london[4]
    assert "43.2%, which is more than you get from 3 London mulligans" in page.text
    assert 0.4 < london[4] < 0.45 < 0.8 < replace[4]


def with_colours(sources, turn, need):
    """Karsten's player, following each colour and putting cards under one at a time."""

    @cache
    def draws(pile, size):
        shapes = [(a, b, size - a - b) for a, b in product(range(size + 1), repeat=2)]
        ways = {s: prod(map(comb, pile, s)) for s in shapes if s[2] >= 0}
        return [(s, n / comb(sum(pile), size)) for s, n in ways.items() if n]

    deck, reach, cast, counted = (sources, 25 - sources, 35), 1, 0, 0
    for k, keepable in enumerate([range(2, 6), range(2, 5), range(2, 5), range(8)]):
        again = 0
        for seen, p in draws(deck, 7):
            good, other, _ = seen
            for _ in range(k):
                if good + other > 3:
                    good, other = (good, other - 1) if other else (good - 1, 0)
            if good + other not in keepable:
                again += p
                continue
            rest = tuple(n - s for n, s in zip(deck, seen, strict=True))
            for (a, b, _), q in draws(rest, turn - 1):
                if good + other + a + b >= turn:
                    counted += reach * p * q
                    cast += reach * p * q * (good + a >= need)
        reach *= again
    return cast / counted


@pytest.mark.parametrize(("turn", "need"), [(1, 1), (2, 2), (3, 1), (3, 2), (3, 3), (5, 2)])
def test_only_the_lands_seen_matter_for_up_to_three_sources(page, turn, need):
    for sources in (9, 18, 23):
        expected = with_colours(sources, turn, need)
        assert page.karsten(sources, turn, need) == pytest.approx(expected, rel=1e-9)


def test_exact_counting_gives_karstens_sources(page):
    published = {"C": 14, "1C": 13, "2C": 12, "CC": 21, "1CC": 18, "2CC": 16, "CCC": 23}
    for column in ("Karsten", "Exact"):
        assert {row["Cost"]: row[column] for row in page.source_rows} == published


def test_the_condition_and_not_the_mulligans_saves_five_sources(page):
    assert page.asked == [23, 18, 18]
    assert hypergeom.sf(1, 60, 22, 9) < 0.92 < hypergeom.sf(1, 60, 23, 9)
    for sources in page.counts:
        plain, given, karsten = (model(sources, 3, 2) for model in page.models)
        assert abs(karsten - given) < 0.01
        assert plain < min(given, karsten)
    for model in page.models:
        assert all(a <= b for a, b in pairwise(model(s, 3, 2) for s in page.counts))


def test_games_short_of_lands_are_often_short_of_sources():
    deck = do.Deck.from_counts({"C": 18, "D": 7, "x": 35})
    assert do.combo(deck, {"C": (0, 1)}, given={("C", "D"): (0, 2)}, draw=9) > 0.5


def test_the_solutions_reach_the_answers_that_their_boxes_accept(page):
    kept = [hand for hand in combinations("LLLLxxxx", 2) if "L" in hand]
    two_lands = Fraction(kept.count(("L", "L")), len(kept))
    tops = [deck for deck, lands in [("slow", 24)] + 3 * [("fast", 16)] for _ in range(lands)]
    slow = Fraction(tops.count("slow"), len(tops))
    assert f"6/22 = {two_lands} " in page.text
    assert f"3/10 = {slow} " in page.text
    assert 1 - page.miss**3 == do.mulligan(page.deck, {"A": 1}, times=2)
    boxes = "".join(getattr(shown, "html", "") for shown in page.shown)
    answers = two_lands, 1 - page.miss**3, page.stay, slow
    for answer in (*answers, page.harsh, page.late):
        assert f'data-answer="{answer}"' in boxes


def test_a_wish_for_lands_alone_gives_back_a_hand_with_two(page):
    stay, go = page.stay, page.go
    assert stay < go < stay + Fraction(1, 10)
    first = do.hits(deck=40, wanted=17, draw=7)
    keep = [do.hits(deck=33, wanted=17 - n, draw=3).at_least(3 - n) for n in range(8)]
    deck = do.Deck.from_counts({"land": 17, "spell": 23})
    with_that_bar = sum(p * max(keep[n], go) for n, p in first.items())
    assert do.mulligan(deck, {"land": 3}, then=3) == with_that_bar


def test_london_beats_shrinking_hands_and_a_late_spell_needs_fewer_sources(page):
    assert page.harsh < page.kind
    assert page.late == 15 < page.fewest(page.karsten, 2, 2)
    assert page.on_turn_five(15) == page.given_lands(15, 5, 2)


def rerun(**inputs):
    return pages.run("mulligan", {"GAMES": 200} | inputs)


def test_with_no_mulligans_no_hand_goes_back():
    page = rerun(TIMES=0, WISH={"land": 3, "A": 1})
    ways = sum(
        comb(24, lands) * comb(4, a) * comb(32, 10 - lands - a)
        for a in range(1, 5)
        for lands in range(3, 11 - a)
    )
    own = percent(Fraction(ways, comb(60, 10)))
    assert own == "43.2%"
    assert "With no mulligan to take, you must keep every hand." in page.text
    assert f"You keep every first hand, so you win the deck's own {own} of those" in page.text
    for untrue in ("should go back", "more than the deck's"):
        assert untrue not in page.text


def test_a_wish_may_hold_a_range():
    page = rerun(WISH={"land": (2, 4), "A": 1}, GAMES=2_000)
    ways = sum(
        comb(24, lands) * comb(4, a) * comb(32, 10 - lands - a)
        for a, lands in product(range(1, 5), range(2, 5))
    )
    assert page.never == Fraction(ways, comb(60, 10))
    assert page.V[0] == page.best > page.never
    assert abs(page.wins / 2_000 - page.best) < 2.25 * page.luck
    assert "Wish: 2 to 4 land, 1 A." in page.text


def card_by_card(cards, wins, hand, then, times):
    """The worth of a game before each hand, from every choice among single cards."""
    places, values = range(len(cards)), [0]
    for under in range(times, -1, -1):
        worths = []
        for drawn in combinations(places, hand):
            draws = list(combinations(set(places) - set(drawn), then))
            most = max(
                sum(wins("".join(cards[i] for i in part + more)) for more in draws)
                for part in combinations(drawn, hand - under)
            )
            worths.append(max(Fraction(most, len(draws)), values[0]))
        values.insert(0, sum(worths) / len(worths))
    return values


SMALL = {"DECK": {"L": 3, "A": 2, "B": 1, "x": 2}, "HAND": 3, "THEN": 1, "TIMES": 1}
VERDICTS = {
    "a card that counts twice": (
        {"WISH": {"a": 1, ("A", "B"): 2, ("A", "L"): [0, 2]}},
        lambda held: (
            "A" in held and sum(map(held.count, "AB")) > 1 and sum(map(held.count, "AL")) < 3
        ),
        ["so some hands should go back", "That is more than the deck's"],
    ),
    "a sure wish": (
        {"WISH": {("L", "A", "B"): 1}},
        lambda held: bool(held.strip("x")),
        ["Mulligans cannot improve on that", "100%, which is the same as you get from 1 London"],
    ),
    "a hopeless wish": (
        {"WISH": {"B": 99}},
        lambda _: False,
        ["Mulligans cannot improve on that", "you win the deck's own 0% of those games"],
    ),
    "a wish for fewer cards than a hand": (
        {"WISH": {("L", "A", "B", "x"): (0, 3)}},
        lambda held: len(held) <= 3,
        ["You keep no first hand", "0%, which is less than you get from 1 London mulligan."],
    ),
    "no hand": (
        {"WISH": {"L": 1}, "HAND": 0, "TIMES": 0},
        lambda held: "L" in held,
        ["you must keep every hand", "the deck's own 37.5%"],
    ),
}


@pytest.mark.parametrize("name", VERDICTS)
def test_each_verdict_follows_a_search_card_by_card(name):
    inputs, wins, phrases = VERDICTS[name]
    page = rerun(**SMALL | inputs)
    values = card_by_card("LLLAABxx", wins, page.HAND, page.THEN, page.TIMES)
    assert [page.V[k] for k in sorted(page.V)] == values
    assert page.best == values[0]
    assert abs(page.wins / 200 - page.best) <= 2.25 * page.luck
    assert [phrase for phrase in phrases if phrase not in page.text] == []

    (link,) = [value for value in page.shown if "Try this deck" in getattr(value, "html", "")]
    address = link.html.split('"')[1].replace("&amp;", "&")
    assert percent(values[0]) in follow(address)["value"]


def test_a_tile_whose_hands_differ_gives_their_range():
    page = rerun(**SMALL | {"WISH": {"L": 1, ("A", "B"): 1, ("A", "x"): 1}, "TIMES": 2})
    tile = 1, "A/B + A/x"  # from L, A and x you keep a win. From L, B and x, 3 draws in 5 win
    assert page.panels[1].marks[0].faces[tile] == "60–100"
    page.V[2] = Fraction(4, 5)  # a bar between the two
    assert [tiles.name for tiles in page.panel(1).marks if tile in tiles.faces] == ["It depends"]


def test_a_gain_too_small_to_show_is_called_so():
    page = rerun(DECK={"land": 9_997, "spell": 3}, WISH={"land": 8}, THEN=2)
    assert page.never == Fraction(comb(9_997, 9) + 3 * comb(9_997, 8), comb(10_000, 9))
    assert "does better, but by too little to show" in page.text
    assert "That is the deck's own chance, to the digits shown" in page.text


def test_a_case_with_too_many_hands_gets_the_librarys_answer_alone():
    page = rerun(DECK={"A": 40, "B": 40, "x": 120}, WISH={"A": 4, "B": 4}, HAND=12, THEN=80)
    assert not page.quick
    assert "too many hands to count this way" in page.text
    assert list(page.methods) == ["The library's mulligan"]
    assert "No games were shuffled" in page.text


def test_a_wish_that_the_calculator_cannot_read_gets_no_link():
    page = rerun(DECK={"A": 0, "x": 9}, WISH={"A": (0, 0)}, THEN=2)
    assert "The calculator cannot take" in page.text
    assert "Try this deck" not in page.text


@pytest.mark.parametrize("games", [0, 1e4, "many", 10**7])
def test_games_that_cannot_be_shuffled_are_refused(games):
    with pytest.raises(ValueError, match="GAMES needs an integer, 1 to 1,000,000"):
        rerun(GAMES=games)


def test_long_names_become_letters_so_that_each_row_can_be_told_apart():
    deck = {"land": 24, "Lightning Bolt": 4, "Monastery Swiftspear": 8, "other": 24}
    page = rerun(DECK=deck, WISH={"land": 2, "Lightning Bolt": 1, "Monastery Swiftspear": 2})
    assert page.row_name((1, 2)) == "A + 2 B"
    assert "A is Lightning Bolt. B is Monastery Swiftspear." in page.text
