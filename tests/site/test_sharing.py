"""What a reader shares is what they see, and a friend's link leaves their own deck alone."""

import random
from string import ascii_lowercase
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from booksite.calculators.forms import FORMS, defaults
from built import reply
from deckodds import spire

PAGE = "book/calculators.html"
LONGEST_LINK = 7000
MINE = {"list": "4 Bog\n6 Fog", "wishes": "Bog", "draw": "2"}
THEIRS = {"list": "3 Zap\n9 Hex", "wishes": "Zap", "draw": "4"}
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def commander_export(seed, cards=100):
    """With a printing, a category and a colour tag on every line, as Archidekt writes them."""
    rng, names = random.Random(seed), sorted(spire.names())
    lines = []
    for _ in range(cards):
        name = " ".join(rng.sample(names, 2)).replace("+", "")
        printing = f"({''.join(rng.choices(ascii_lowercase, k=3))}) {rng.randrange(400)}"
        lines.append(f"1x {name} {printing} [{rng.choice(['Land', 'Ramp'])}] ^Have,#37d67a^")
    return "\n".join(lines)


def link(name, fields):
    return "?" + urlencode({f"{name}.{key}": value for key, value in fields.items()}) + f"#{name}"


def go(tab, address):
    """Open an address as Back does, so that Python need not load again."""
    tab.evaluate(
        """(address) => {
          history.pushState(null, "", address);
          dispatchEvent(new PopStateEvent("popstate"));
        }""",
        address,
    )


def afresh(tab):
    tab.evaluate("localStorage.clear(), sessionStorage.clear()")
    go(tab, "calculators.html")
    return tab


@pytest.fixture(scope="module")
def devices(stay):
    tabs = [stay(PAGE, width=width, permissions=CLIPBOARD) for width in (320, 1280)]
    for tab in tabs:
        expect(tab.locator(".unready")).to_have_count(0)
    return tabs


@pytest.fixture
def me(devices):
    return afresh(devices[0])


@pytest.fixture
def friend(devices):
    return afresh(devices[1])


def part(tab, name, selector):
    return tab.locator(f"form[data-name={name}] {selector}")


def fill(tab, name, fields):
    for key, value in fields.items():
        tab.locator(f"#{name}-{key}").fill(value)
    part(tab, name, "[type=submit]").click()


def expect_answer(tab, name, fields):
    for key, value in fields.items():
        expect(tab.locator(f"#{name}-{key}")).to_have_value(value)
    expect(part(tab, name, ".status")).to_have_text(reply(name, **fields)["sentence"])


def remembered(tab, name):
    return tab.evaluate("(name) => Store.get('calculators')[name]", name)


def address_with(tab, words):
    tab.wait_for_function("(words) => location.href.includes(words)", arg=words)
    return tab.evaluate("location.href")


def copied(tab, name):
    part(tab, name, ".copy-link").click()
    expect(part(tab, name, ".copied")).to_contain_text("Link copied")
    return tab.evaluate("navigator.clipboard.readText()")


def read_run(tab, name):
    run = b'{"master_deck": ["Strike_G", "Neutralize"], "relics": ["Sozu"]}'
    file = {"name": "silent.run", "mimeType": "application/octet-stream", "buffer": run}
    part(tab, name, "[type=file]").set_input_files(file)
    expect(part(tab, name, ".file .note")).to_contain_text("Read silent.run")


def test_no_field_has_a_name_that_links_use_for_something_else():
    shared = [name for name in FORMS if "edits" not in defaults(name)]  # a tally has its own links
    names = {field for name in shared for field in defaults(name)}
    assert not names & {"own", "kept", "packed", "long"}


def test_decks_restored_from_the_device_are_in_the_address(me, friend):
    for tab, fields in ((me, MINE), (friend, THEIRS)):
        fill(tab, "combo", fields)
        fill(tab, "relic", {"list": "9 Strike" if tab is me else "9 Defend"})
    go(me, link("hits", {"need": "2"}))
    address = address_with(me, "relic.list")
    assert address.endswith("#hits")
    go(friend, address)
    expect_answer(friend, "hits", {"need": "2"})
    expect_answer(friend, "combo", MINE)
    expect(friend.locator("#relic-list")).to_have_value("9 Strike")
    expect(friend.locator(".linked:visible")).to_have_count(2)
    expect(me.locator(".linked:visible")).to_have_count(0)


def test_an_untouched_form_is_shared_as_it_is_but_does_not_pin_a_bookmark(me, friend):
    go(me, "#combo")
    address = address_with(me, "combo.own")
    for tab, shown in ((me, MINE["list"]), (friend, defaults("combo")["list"])):
        fill(tab, "combo", MINE)
        go(tab, link("combo", THEIRS))
        go(tab, address)
        expect(tab.locator("#combo-list")).to_have_value(shown)


def test_a_copied_link_has_one_calculator_and_its_comparison(me, friend):
    fill(friend, "combo", THEIRS)
    fill(me, "hits", {"need": "2"})
    fill(me, "combo", MINE)
    expect_answer(me, "combo", MINE)
    part(me, "combo", ".keep").click()
    fill(me, "combo", {"draw": "3"})
    address = copied(me, "combo")
    assert "hits." not in address
    assert address.count("Fog") == 1
    values = [reply("combo", **MINE | {"draw": draw})["value"] for draw in "23"]
    go(friend, address)
    for tab in (me, friend):
        expect(part(tab, "combo", ".compare td")).to_have_text([*values, "2", "3"])
    fill(me, "combo", {"draw": "4"})
    expect(part(me, "combo", ".copied")).to_be_empty()


def test_a_kept_question_that_has_no_answer_says_why(friend):
    go(friend, link("hits", {"draw": "4", "kept": "1", "kept.draw": "x"}))
    expect(part(friend, "hits", ".compare")).to_contain_text(reply("hits", draw="x")["error"])
    expect(part(friend, "hits", ".also")).to_contain_text("Kept to compare: no answer.")


def test_a_commander_deck_and_a_kept_one_fit_a_link_and_survive_a_reload(me, friend):
    deck = commander_export(1)
    kept = {"list": deck, "wishes": "3 land", "draw": "7"}
    now = kept | {"list": deck.replace("[Ramp]", "[Land]", 1)}
    assert len(urlencode(now)) > LONGEST_LINK
    fill(me, "combo", kept)
    expect_answer(me, "combo", kept)
    part(me, "combo", ".keep").click()
    fill(me, "combo", now)
    address = copied(me, "combo")
    assert len(address) <= LONGEST_LINK
    go(friend, address)
    address_with(me, "combo.packed")
    me.reload()
    values = [reply("combo", **fields)["value"] for fields in (kept, now)]
    for tab in (friend, me):
        expect(part(tab, "combo", ".compare tbody tr:first-child td")).to_have_text(values)
    expect(part(me, "combo", ".linked")).to_be_hidden()
    go(friend, address[:900])
    expect(part(friend, "combo", ".lost")).to_be_visible()


def test_what_finds_no_room_is_said_to_be_missing_at_both_ends(me, friend):
    long = commander_export(2, cards=400)
    fill(me, "combo", MINE)
    fill(me, "playable", {"list": long})
    part(me, "playable", ".copy-link").click()
    expect(part(me, "playable", ".copied")).to_contain_text("too long for a link")
    expect(part(me, "playable", ".too-long")).to_be_visible()
    address = address_with(me, "playable.long")
    go(friend, address)
    expect(part(friend, "playable", ".lost")).to_be_visible()
    expect_answer(friend, "combo", MINE)
    for mine in (address, "calculators.html"):
        go(me, link("playable", {"need": "2"}))
        expect(me.locator("#playable-list")).to_have_value(defaults("playable")["list"])
        go(me, mine)
        expect(me.locator("#playable-list")).to_have_value(long)
        expect(part(me, "playable", ".lost")).to_be_hidden()


def test_the_form_that_the_address_points_to_has_first_claim_on_it(me):
    for seed, name in enumerate(("playable", "mulligan", "combo")):
        fill(me, name, {"list": commander_export(seed)})
    address_with(me, "mulligan.long")
    me.locator("article a[href$='#mulligan']").first.click()
    assert len(address_with(me, "mulligan.packed")) <= LONGEST_LINK
    expect(me.locator(".too-long:visible")).not_to_have_count(0)
    expect(me.locator(".lost:visible")).to_have_count(0)


def test_a_refused_clipboard_leaves_the_link_to_copy_by_hand(me):
    me.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    part(me, "hits", ".copy-link").click()
    expect(part(me, "hits", ".copied")).to_contain_text("would not copy")
    me.evaluate("delete navigator.clipboard.writeText")
    assert part(me, "hits", ".copied input").input_value().endswith(link("hits", defaults("hits")))


def test_three_buttons_share_one_line_of_a_small_phone(me):
    row = part(me, "hits", "> .buttons")
    boxes = [button.bounding_box() for button in row.locator("button").all()]
    assert [box["y"] for box in boxes] == [boxes[0]["y"]] * 3
    assert row.evaluate("(row) => row.scrollWidth <= row.clientWidth")


def test_a_friends_link_is_remembered_only_when_it_is_taken(me, friend):
    fill(me, "combo", MINE)
    fill(friend, "combo", THEIRS)
    go(me, address_with(friend, "Zap"))
    fill(me, "combo", {"draw": "5"})
    changed = THEIRS | {"draw": "5"}
    sent_back = address_with(me, "combo.draw=5")
    part(me, "combo", ".to-mine").click()
    expect_answer(me, "combo", MINE)
    expect(part(me, "combo", ".linked")).to_be_hidden()
    me.go_back()
    expect_answer(me, "combo", changed)
    assert MINE.items() <= remembered(me, "combo").items()
    part(me, "combo", ".make-mine").click()
    expect(part(me, "combo", ".linked")).to_be_hidden()
    assert changed.items() <= remembered(me, "combo").items()
    go(friend, sent_back)
    expect(part(friend, "combo", ".linked")).to_be_visible()


def test_an_old_bookmark_is_remembered_only_while_it_has_todays_deck(me):
    fill(me, "combo", MINE)
    bookmark = address_with(me, "Bog")
    fill(me, "combo", {"draw": "3"})
    other = me.context.new_page()
    other.goto(bookmark)
    expect(other.locator("#combo-list")).to_have_value(MINE["list"])
    assert remembered(other, "combo")["draw"] == "3"  # to open it changes nothing
    fill(other, "combo", {"draw": "6"})
    assert (MINE | {"draw": "6"}).items() <= remembered(other, "combo").items()
    other.close()
    fill(me, "combo", THEIRS)
    expect_answer(me, "combo", THEIRS)
    go(me, bookmark)
    expect(part(me, "combo", ".to-mine")).to_be_visible()
    fill(me, "combo", {"draw": "1"})
    assert THEIRS.items() <= remembered(me, "combo").items()


def test_a_list_that_is_given_before_the_scripts_load_is_remembered(me):
    early, held = me.context.new_page(), []
    early.route("**/forms.js", lambda route: held.append(route))
    early.goto(me.url.split("?")[0], wait_until="commit")
    early.fill("#combo-list", MINE["list"])
    while not held:
        early.wait_for_timeout(50)
    held[0].continue_()
    early.wait_for_function("Store.get('calculators').combo")
    assert remembered(early, "combo")["list"] == MINE["list"]
    early.close()


def test_nothing_done_to_a_links_fight_changes_the_readers_deck_or_fight(me):
    fill(me, "relic", {"list": "9 Strike"})
    fill(me, "lethal", {"hp": "11"})
    before = [remembered(me, name) for name in ("relic", "lethal")]
    go(me, link("lethal", {"hp": "12"}))
    read_run(me, "lethal")
    expect(part(me, "lethal", "[data-field=pile]")).to_contain_text("Neutralize")
    part(me, "lethal", ".to-mine").click()
    expect(me.locator("#lethal-hp")).to_have_value("11")
    expect(part(me, "lethal", ".step-back")).to_be_disabled()
    expect(part(me, "lethal", ".file .note")).to_be_empty()
    assert [remembered(me, name) for name in ("relic", "lethal")] == before


def test_only_anothers_code_is_labelled_and_none_runs_by_itself(me, friend):
    me.fill("#python-code", "print('mine')")
    address = address_with(me, "python.code")
    me.fill("#python-code", "print('later')")
    address_with(me, "later")
    for tab, opened, labels in (
        (me, address, 0),
        (friend, address, 1),
        (me, address.replace("mine", "ours"), 1),
    ):
        go(tab, opened)
        expect(part(tab, "python", ".linked:visible")).to_have_count(labels)
    assert "ours" in copied(me, "python")
    part(me, "python", ".make-mine").click()
    assert remembered(me, "python") == {"code": "print('ours')"}
    for tab in (me, friend):
        expect(part(tab, "python", ".status")).to_have_text("Shift+Enter runs it.")


def test_undo_puts_back_only_what_a_starter_deck_changed(me):
    fill(me, "combo", MINE)
    part(me, "combo", ".starter").select_option(label="Silent")
    fill(me, "combo", {"wishes": "2 Fog"})
    part(me, "combo", ".undo").click()
    expect_answer(me, "combo", MINE | {"wishes": "2 Fog"})
    expect(part(me, "combo", ".starter")).to_have_value("")


def test_a_note_goes_with_the_list_that_it_speaks_of(me):
    part(me, "relic", ".starter").select_option(label="Silent")
    read_run(me, "relic")
    expect(part(me, "relic", ".starter")).to_have_value("")
    me.fill("#relic-add", "bash")
    me.press("#relic-add", "Enter")
    expect(part(me, "relic", ".note")).to_have_text(["", "Added Bash."])
    fill(me, "relic", {"list": "9 Strike"})
    expect(part(me, "relic", ".note")).to_have_text(["", ""])


def test_the_colour_number_steps_back_to_any_colour(me):
    for words, colour in (("one more", "0"), ("one fewer", ""), ("one fewer", "")):
        me.get_by_role("button", name=f"{words}: Only colour number").click()
        expect_answer(me, "runs", {"colour": colour})
