"""A page shows one case at a time, and says whose it is, whatever the reader does."""

import csv
import io
from fractions import Fraction
from math import comb

import pytest
from playwright.sync_api import expect

from deckodds.book import chance
from live import in_sight, type_and_run, type_in, wait_for_case
from pictures import bar_heights
from server import serving

PAGE = "book/drawing.html"
MINE = "DECK = 11\nWANTED = 4\nDRAW = 5\nNEED = 2"
MY_HANDS = [comb(4, k) * comb(7, 5 - k) for k in range(5)]
MY_ANSWER = chance(Fraction(sum(MY_HANDS[2:]), comb(11, 5)))
BOOKS_ANSWER = chance(Fraction(5, 7))


def inputs(tab):
    return tab.locator(".tag_parameters")


def banner(tab):
    return tab.locator(".banner")


def press(part, name):
    part.get_by_role("button", name=name, exact=True).click()


def tap_where_it_is(tab, button):
    """With none of the scrolling that Playwright does before a click."""
    box = button.bounding_box()
    tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def expect_answer(tab, answer):
    opening = tab.locator(".tag_parameters ~ p:has(.value)").first
    expect(opening).to_contain_text(answer, use_inner_text=True)


@pytest.fixture(scope="module")
def shared_tab(stay):
    return stay(PAGE, width=375, theme="dark", permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def tab(shared_tab):
    """The chapter with the reader's case on it."""
    type_and_run(inputs(shared_tab), MINE)
    wait_for_case(shared_tab)
    expect_answer(shared_tab, MY_ANSWER)
    return shared_tab


def test_python_starts_to_load_when_the_reader_starts_to_edit(shared_tab):
    tab = shared_tab
    expect(inputs(tab).locator(".tools")).to_be_visible()
    assert not tab.workers
    expect(banner(tab)).to_be_hidden()
    with tab.expect_worker():
        press(inputs(tab), "Edit")


def test_whose_case_it_is_stays_in_sight_with_one_tap_to_each(tab):
    tab.locator("#summary").scroll_into_view_if_needed()
    expect(banner(tab)).to_be_in_viewport(ratio=1)
    expect(banner(tab)).to_contain_text("DECK = 11, NEED = 2")
    mine, place = in_sight(tab), tab.locator("#summary").bounding_box()["y"]

    tap_where_it_is(tab, banner(tab).get_by_role("button", name="Book's case"))
    wait_for_case(tab, "The book's case.")
    expect_answer(tab, BOOKS_ANSWER)
    expect(inputs(tab).locator(".cm-content")).to_contain_text("DECK = 7")
    assert tab.locator(".redone, .kept").count() == 0
    assert tab.locator("#summary").bounding_box()["y"] == pytest.approx(place, abs=2)

    press(banner(tab), "Your case")
    wait_for_case(tab)
    assert in_sight(tab) == mine


def test_a_figure_that_the_inputs_do_not_reach_is_left_alone(tab):
    picture = tab.locator(".cell:has(a[href*='four-regions-of-a-draw'])")
    expect(picture.locator("img")).to_be_visible()
    expect(picture.locator(".cell_output")).to_have_css("opacity", "1")
    assert picture.get_attribute("class").split().count("kept") == 0


def test_an_edit_that_has_not_been_run_says_so(tab):
    type_in(inputs(tab), MINE.replace("11", "12"))
    expect(banner(tab)).to_contain_text("Your last case. Your edit has not been run.")
    expect_answer(tab, MY_ANSWER)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (MINE.replace("WANTED = 4", "WANTED = 19"), "wanted=19 is more than the 11 cards"),
        (MINE.replace("NEED", "NEDE"), "needs a value for NEED"),
        (MINE.replace("= 5", "= five"), "Line 3: NameError"),
        (MINE.replace("= 5", "= (5"), "SyntaxError"),
    ],
)
def test_a_typing_mistake_leaves_the_last_case_whole(tab, code, words):
    mine = in_sight(tab)
    type_and_run(inputs(tab), code)
    expect(banner(tab)).to_contain_text(words)
    wait_for_case(tab, "Your last case.")
    assert in_sight(tab) == mine


def saved(tab, name):
    with tab.expect_download() as download:
        tab.get_by_role("button", name=name).click()
    assert "-yours." in download.value.suggested_filename
    return download.value.path().read_bytes()


def test_the_reader_can_download_their_figure_and_their_table(tab):
    figure = "chance of each number of wanted cards"
    drawing = saved(tab, f"SVG: {figure}").decode()
    assert drawing.startswith("<svg")
    assert "5 cards from 11, with 4 wanted" in drawing
    blue_bars = bar_heights(io.BytesIO(saved(tab, f"PNG: {figure}")), "wanted")
    assert blue_bars == pytest.approx([n / max(MY_HANDS) for n in MY_HANDS[2:]], abs=0.02)

    _, *rows = csv.reader(saved(tab, "CSV: formula listing").decode().splitlines())
    assert [float(row[1]) for row in rows] == pytest.approx([n / comb(11, 5) for n in MY_HANDS])


def test_stop_goes_back_to_the_last_case(tab):
    mine = in_sight(tab)
    type_and_run(inputs(tab), f"{MINE}\nwhile True: pass")
    press(banner(tab), "Stop")
    expect(banner(tab)).to_contain_text("Your last case. Stopped.")
    assert in_sight(tab) == mine


def test_the_readers_case_comes_back_after_a_reload(tab):
    mine = in_sight(tab)
    tab.reload()
    wait_for_case(tab)
    assert in_sight(tab) == mine
    expect(inputs(tab).locator(".cm-content")).to_contain_text("DECK = 11")


@pytest.mark.scheduled
def test_the_readers_case_comes_back_after_back(tab, address):
    mine = in_sight(tab)
    tab.goto(address + "book/glossary.html")
    tab.go_back()
    wait_for_case(tab)
    assert in_sight(tab) == mine


def test_a_link_carries_the_case_to_a_friend(tab, visit):
    press(inputs(tab), "Copy link")
    expect(inputs(tab).locator("[role=status]")).to_contain_text("The link is copied")
    link = tab.evaluate("navigator.clipboard.readText()")
    assert link.endswith("drawing.html?DECK=11&NEED=2")
    friends = visit(link)
    wait_for_case(friends, "A link's case.")
    assert in_sight(friends) == in_sight(tab)


@pytest.mark.scheduled
def test_a_friends_link_leaves_the_readers_own_case_on_their_device(tab, address):
    tab.goto(f"{address}{PAGE}?DECK=30")
    wait_for_case(tab, "A link's case.")
    tab.goto(address + PAGE)
    wait_for_case(tab)
    expect_answer(tab, MY_ANSWER)


@pytest.mark.scheduled
def test_clear_my_work_brings_back_the_books_case(tab):
    tab.once("dialog", lambda dialog: dialog.accept())
    with tab.expect_event("load"):
        press(tab, "Clear my work")
    expect(inputs(tab).locator(".tools")).to_be_visible()
    expect(inputs(tab)).to_contain_text("DECK = 7")
    expect(banner(tab)).to_be_hidden()


@pytest.mark.scheduled
def test_code_in_a_link_is_not_run(visit):
    tab = visit(f"{PAGE}?DECK=print('ran')or+11")
    expect(banner(tab)).to_contain_text("The book's case. This link's inputs were not used.")
    expect_answer(tab, BOOKS_ANSWER)
    assert "print" not in inputs(tab).inner_text()
    assert tab.locator(".printed").count() == 0


@pytest.mark.scheduled
def test_after_a_failed_download_the_page_says_that_it_shows_the_books_case(browser, site):
    with serving(site) as server, browser.new_context(service_workers="block") as context:
        server.instead = {"pyodide.asm.wasm": (503, "text/html", b"")}
        tab = context.new_page()
        tab.goto(server.address + PAGE)
        type_and_run(inputs(tab), MINE)
        expect(banner(tab)).to_contain_text("The book's case. Python could not start")
        expect_answer(tab, BOOKS_ANSWER)

        server.instead = {}
        press(inputs(tab), "Try again")
        wait_for_case(tab)
        expect_answer(tab, MY_ANSWER)
