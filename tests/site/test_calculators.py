"""The calculators, running the library in a real browser."""

import csv
import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import deckodds as do
from booksite.calculators.forms import FORMS, defaults
from built import read, reply
from deckodds.book import chance, number, percent, starter_deck

PAGE = "book/calculators.html"
ON_THE_PAGE = [name for name in FORMS if name not in ("python", "reds", "played", "longest")]
LIST = "name,count,cost,tags\n<b>x</b>,3,2,attack\nZap & Co,4,0,skill\nHex,2,unplayable,curse"
DECK = do.Deck.parse(LIST)
# For each calculator: what to type, the library's answer to it, and a bad value for one field.
CASES = {
    "hits": (
        {"deck": "3", "wanted": "1", "need": "2", "discard": "12", "wanted_in_discard": "3"},
        do.hits(deck=3, wanted=1, draw=5, discard=12, wanted_in_discard=3).at_least(2),
        ("draw", "2.5", "“2.5” is not a whole number"),
    ),
    "combo": (
        {"list": LIST, "wishes": "<b>x</b>: 2; curse: 0\nskill: 3-4", "draw": "4"},
        do.combo(DECK, {"<b>x</b>": 2, "curse": (0, 0)}, {"skill": (3, 4)}, draw=4),
        ("wishes", "<b>y</b>", "'<b>y</b>'. Did you mean '<b>x</b>'?"),
    ),
    "playable": (
        {"list": LIST, "draw": "7", "energy": "2", "forced": "<b>x</b>", "confused": "1"},
        do.playable(DECK, draw=7, energy=2, confused=True, forced="<b>x</b>").at_least(4),
        ("list", "7 <b>x</b>", "unknown cost: '<b>x</b>'"),
    ),
    "mulligan": (
        {"list": LIST, "wishes": "2 attacks", "hand": "3", "then": "1", "times": "1"},
        do.mulligan(DECK, {"attack": 2}, hand=3, then=1, times=1),
        ("hand", "10", "10 is more than the 9 cards"),
    ),
    "runs": (
        {"colours": "5, 3, 2", "jokers": "2", "length": "4", "cards": "30", "colour": "0"},
        do.streak((5, 3, 2), length=4, cards=30, jokers=2, colour=0),
        ("cards", "1000000000", "past the limit of"),
    ),
}


@pytest.fixture(scope="module")
def phone(stay):
    return stay(PAGE, width=375, height=667, has_touch=True)


@pytest.fixture
def tab(phone):
    """The one phone, with its forms put back to their defaults."""
    phone.set_viewport_size({"width": 375, "height": 667})
    phone.evaluate("""() => {
      localStorage.clear();
      history.replaceState(null, "", location.pathname);
      dispatchEvent(new PopStateEvent("popstate"));
    }""")
    return phone


def form_of(tab, name):
    return tab.locator(f"form[data-name={name}]")


def fill(form, fields):
    form.evaluate("form => form.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    for name, value in fields.items():
        field = form.locator(f"[name={name}]")
        if name == "confused":
            field.check()
        else:
            field.fill(value)
    form.locator("[type=submit]").press("Enter")


def is_on_top(part):
    """Whether both ends of it are on the screen, with nothing over them."""
    return part.evaluate("""(node) => {
      const { left, top, bottom } = node.getBoundingClientRect();
      const shows = (y) => node.contains(document.elementFromPoint(left + 9, y));
      return shows(top + 3) && shows(bottom - 3);
    }""")


def test_the_default_answers_are_in_the_page_before_any_script_runs(site):
    for name in ON_THE_PAGE:
        status = read(site / PAGE).select_one(f"form[data-name={name}] .status")
        assert status.text == reply(name)["sentence"]
    assert reply("hits")["value"] == "5/7 (71.4%)"


@pytest.mark.parametrize("name", CASES)
def test_a_calculator_answers_and_survives_bad_input(tab, name):
    fields, exact, (bad_field, bad_value, message) = CASES[name]
    form = form_of(tab, name)
    fill(form, fields | {bad_field: bad_value})
    expect(form.locator(f"#{name}-{bad_field}-error")).to_contain_text(message)
    expect(form.locator(".result")).to_be_empty()
    fill(form, {bad_field: fields.get(bad_field) or defaults(name)[bad_field]})
    expect(form.locator(".status")).to_contain_text(percent(exact))
    expect(form).to_contain_text(str(exact))
    expect(form.locator("[aria-invalid=true]")).to_have_count(0)
    expect(form.locator("img.chart")).to_have_attribute("src", re.compile("^data:image/svg"))
    assert form.locator("b").count() == 0


def test_a_chart_and_its_table_can_be_saved_and_the_chart_names_its_deck(tab):
    form = form_of(tab, "hits")
    fill(form, {"deck": "9"})
    exact = do.hits(deck=9, wanted=4, draw=5)
    expect(form.locator(".status")).to_contain_text(chance(exact.at_least(3)))
    saved = {}
    for kind in ("SVG", "PNG", "CSV"):
        with tab.expect_download() as download:
            form.get_by_role("button", name=kind).tap()
        saved[kind] = download.value.path().read_bytes()
    assert b"Draw 5 from 9 cards with 4 wanted" in saved["SVG"]
    assert saved["PNG"].startswith(b"\x89PNG")
    rows = list(csv.DictReader(saved["CSV"].decode().splitlines()))
    ways = [1, 20, 60, 40, 5]
    assert [float(row["Chance"]) * 126 for row in rows] == pytest.approx(ways)


def test_a_shared_link_opens_with_every_answer_and_its_own_in_view(visit):
    query = {f"{name}.{k}": v for name, (fields, *_) in CASES.items() for k, v in fields.items()}
    tab = visit(f"{PAGE}?{urlencode(query)}#runs", width=375, height=667)
    for name, (_, exact, _) in CASES.items():
        expect(form_of(tab, name).locator(".status")).to_contain_text(percent(exact))
    assert is_on_top(form_of(tab, "runs").locator(".status"))


@pytest.mark.parametrize("name", ON_THE_PAGE)
def test_an_empty_or_wrong_field_stops_no_calculator(tab, name):
    form = form_of(tab, name)
    typed_in = [field for field in FORMS[name] if field.kind not in ("box", "hidden", "choice")]
    for field in typed_in:
        for junk in ("", "x"):
            fill(form, {field.name: junk})
            said = reply(name, **{field.name: junk})
            expect(form.locator(".status")).to_contain_text(said.get("error") or said["sentence"])
            fill(form, {field.name: field.default})
    expect(form.locator(".status")).to_have_text(reply(name)["sentence"])


@pytest.mark.parametrize("name", ON_THE_PAGE)
def test_the_answer_stays_in_view_above_a_keyboard(tab, name):
    tab.set_viewport_size({"width": 375, "height": 667 - 300})
    form = form_of(tab, name)
    for field in form.locator("input[name]:visible").all():
        field.evaluate("(input) => input.scrollIntoView({ block: 'end', behavior: 'instant' })")
        assert is_on_top(form.locator(".status"))
        assert is_on_top(field)


def test_a_tap_selects_a_number_and_buttons_step_it(tab):
    form = form_of(tab, "hits")
    for digit in "98":
        tab.tap("#hits-deck")
        tab.keyboard.type(digit)
    form.get_by_role("button", name="one more: Wanted cards among them").tap()
    form.get_by_role("button", name="one fewer: Cards drawn").tap()
    exact = do.hits(deck=8, wanted=5, draw=4).at_least(3)
    expect(form.locator(".status")).to_contain_text(chance(exact))


def test_a_number_and_its_buttons_share_one_line(tab):
    boxes = [part.bounding_box() for part in tab.locator(":has(> #hits-deck) > *").all()]
    assert len(boxes) == 3 and max(b["y"] for b in boxes) - min(b["y"] for b in boxes) < 5
    assert min(box["width"] for box in boxes) >= 40


def test_a_draw_past_the_pile_opens_the_discard_fields(tab):
    form_of(tab, "hits").locator("details").evaluate("(fold) => (fold.open = false)")
    tab.fill("#hits-draw", "9")
    expect(tab.locator("#hits-discard")).to_be_visible()
    expect(tab.locator("#hits-draw-error")).to_contain_text("fill in the discard pile")


def test_a_kept_answer_stands_beside_the_next(tab):
    form = form_of(tab, "hits")
    form.locator(".keep").tap()
    fill(form, {"need": "4"})
    rows = form.locator(".compare tr")
    expect(rows.nth(1)).to_have_text(re.compile(r"5/7 \(71.4%\)1/7 \(14.3%\)"))
    expect(rows.last).to_have_text("Wanted cards you need34")
    form.locator(".keep").tap()
    expect(rows).to_have_count(0)


def test_tapped_cards_take_a_tag_that_a_wish_can_use(tab):
    form = form_of(tab, "combo")
    cards = "4 Llanowar Elves (DAR) 168\n14 Forest (M21) 274\n10 Island (M21) 263\n32 Opt (XLN) 65"
    fill(form, {"list": cards, "wishes": "2 to 4 lands and a Llanowar Elves", "draw": "7"})
    expect(form.locator(".deck summary")).to_have_text("Read as 60 cards of 4 kinds")
    for land in ("14 Forest", "10 Island"):
        form.get_by_role("button", name=land).tap()
        expect(form.get_by_role("button", name=land)).to_have_attribute("aria-pressed", "true")
    expect(form.locator(".status")).to_contain_text("30.6%")
    assert "combo.tags=land" in tab.url


def test_a_starter_deck_can_be_undone(tab):
    form = form_of(tab, "playable")
    fill(form, {"list": LIST, "need": "3"})
    for starter in ("Defect", "Watcher with Ascender's Bane"):
        form.locator("select").select_option(label=starter)
    exact = do.playable(starter_deck("Watcher", bane=True)).at_least(3)
    expect(form.locator(".status")).to_contain_text(chance(exact))
    form.locator(".undo").tap()
    expect(tab.locator("#playable-list")).to_have_value(LIST)
    expect(form.locator(".status")).to_contain_text(chance(do.playable(DECK).at_least(3)))


def test_back_and_forward_keep_the_forms_and_the_address_in_step(tab):
    form = form_of(tab, "hits")
    fill(form, {"need": "2"})
    tab.locator("article a[href='#runs']").first.click()
    fill(form, {"need": "4"})
    for go, need in ((tab.go_back, "2"), (tab.go_forward, "4")):
        go()
        expect(tab.locator("#hits-need")).to_have_value(need)
        expect(form.locator(".status")).to_have_text(reply("hits", need=need)["sentence"])
        assert f"hits.need={need}" in tab.url


def test_a_doubt_about_a_list_is_shown_with_the_answer(tab):
    form = form_of(tab, "combo")
    fill(form, {"list": "Burn\n4 Zap\n4 Claw", "wishes": "Zap"})
    expect(form.locator(".doubts")).to_contain_text("line 1: 'Burn' could be a title")
    expect(form.locator(".also")).to_contain_text("Check how the list was read")


def test_a_saved_run_fills_in_the_deck_and_never_leaves_the_device(tab):
    form, sent = form_of(tab, "relic"), []
    expect(form.locator(".status")).to_have_text(reply("relic")["sentence"])
    cards = ["Strike_R"] * 5 + ["Defend_R"] * 4 + ["Bash", "Whirlwind+1"]
    run = json.dumps({"master_deck": cards, "relics": ["Snecko Eye", "Sozu"]}).encode()
    tab.on("request", lambda request: sent.append(request.method))
    for data, words in ((run[:40], "'my.run' is cut off"), (run, "Read my.run")):
        file = {"name": "my.run", "mimeType": "application/octet-stream", "buffer": data}
        form.locator("[type=file]").set_input_files(file)
        expect(form.locator(".file .note")).to_contain_text(words)
    expect(tab.locator("#relic-energy")).to_have_value("4")
    expect(tab.locator("#relic-draw")).to_have_value("5")
    expect(form.locator(".also")).to_contain_text("May be worth more: Bash, Whirlwind+.")
    for typed, words in (("bludgen", "No card is called"), ("bludg", "Added Bludgeon")):
        tab.fill("#relic-add", typed)
        tab.press("#relic-add", "Enter")
        expect(form.locator(".add .note")).to_contain_text(words)
    deck = do.spire.deck("\n".join([*cards, "Bludgeon"]))
    damage = do.best(deck, do.spire.damage(deck), draw=7, energy=4, confused=True).mean()
    expect(form.locator("tbody tr", has_text="Damage")).to_contain_text(number(damage, 2))
    assert set(sent) <= {"GET"}


def card_in(form, pile, name):
    return form.get_by_role("group", name=pile).get_by_role("button", name=name)


def test_a_hand_is_dealt_from_the_deck_above_and_no_card_slides_under_the_thumb(tab):
    form = form_of(tab, "lethal")
    tab.check("#lethal-vulnerable")
    fill(form_of(tab, "relic"), {"list": "Bash\nCarnage\nAnger\nCleave\n2 Strike\nPommel Strike"})
    form.get_by_role("button", name="Deck above").tap()
    expect(tab.locator("#lethal-vulnerable")).not_to_be_checked()
    strikes = card_in(form, "Draw pile", "2 Strike")
    for name in ("Bash", "Carnage", "Anger", "Cleave"):
        card = card_in(form, "Draw pile", name)
        card.evaluate("(node) => node.scrollIntoView({ block: 'center', behavior: 'instant' })")
        places = [card.bounding_box(), strikes.bounding_box()]
        card.tap()
        expect(card_in(form, "Hand", name)).to_be_visible()
        expect(form).to_have_attribute("data-state", "done")
        for node, place in zip((card, strikes), places, strict=True):
            assert node.bounding_box() == pytest.approx(place, abs=1)
    tab.fill("#lethal-add", "2 defend")
    tab.press("#lethal-add", "Enter")
    expect(card_in(form, "Hand", "2 Defend")).to_be_visible()
    fill(form, {"hp": "31"})
    hand = "Bash\nCarnage\nAnger\nCleave\n2 Defend"
    plan = do.spire.lethal(hp=31, hand=hand, pile="2 Strike\nPommel Strike")
    rows = [name + chance(p) for name, p in plan.options.items()]
    expect(form.locator(".result tbody tr")).to_have_text(rows)


def test_a_turn_is_played_by_tapping_and_a_draw_can_be_taken_back(tab):
    form = form_of(tab, "lethal")
    status = form.locator(".status")
    card_in(form, "Hand", "Pommel Strike").tap()
    expect(status).to_contain_text("Which card did you draw?")
    expect(form.locator(".result")).to_be_empty()
    expect(tab.locator("#lethal-hp")).to_be_disabled()
    held = form.get_by_role("group", name="Hand").get_by_role("button")
    expect(held).to_have_text(["2 Defend", "0 Pommel Strike", "2 Strike"])
    card_in(form, "Answers", "Defend").tap()
    expect(status).to_have_text("The chance of a kill is 0%.")
    form.get_by_role("button", name="Undo").tap()
    card_in(form, "Answers", "Carnage").tap()
    expect(form.locator(".advised")).to_have_text("1 Carnage")
    expect(tab.locator("#lethal-hp")).to_have_value("15")
    card_in(form, "Hand", "Carnage").tap()
    expect(status).to_have_text("The enemy is dead.")
    card_in(form, "Hand", "2 Strike").tap()
    expect(form.locator(".refusal")).to_contain_text("Give the enemy's HP")


def test_taps_that_outrun_python_all_count_and_are_undone_one_by_one_after_a_reload(tab):
    form = form_of(tab, "lethal")
    card_in(form, "Draw pile", "2 Strike").evaluate("(card) => { card.click(); card.click(); }")
    expect(card_in(form, "Hand", "4 Strike")).to_be_visible()
    tab.reload()
    for strikes in ("4 Strike", "3 Strike"):
        expect(card_in(form, "Hand", strikes)).to_be_visible()
        form.get_by_role("button", name="Undo").tap()
    expect(form.locator(".status")).to_have_text(reply("lethal")["sentence"])


def test_a_double_tap_draws_a_card_without_discarding_it_and_a_note_can_be_dismissed(tab):
    form = form_of(tab, "lethal")
    fill(form, {"hand": "Zap\nDagger Throw\nWound"})
    card_in(form, "Hand", "Zap").tap()
    form.get_by_role("button", name="It all matches my game").evaluate("""(button) => {
      button.click();
      button.form.querySelector("[data-field=pile] button").click(); // Bash rises to its place
    }""")
    expect(form.locator(".to-correct")).to_be_empty()
    card_in(form, "Hand", "Dagger Throw").tap()
    card_in(form, "Answers", "Bash").evaluate("""(card) => new Promise((resolve) => {
      const question = card.form.querySelector(".question");
      const again = new MutationObserver(() => resolve(card.click(), again.disconnect()));
      again.observe(question, { childList: true });
      card.click();
    })""")
    tab.wait_for_timeout(500)
    card_in(form, "Answers", "Wound").tap()
    expect(form.locator(".report")).to_contain_text("Into your hand: Bash. Out of your hand: Wound")


def test_taps_get_a_python_that_no_search_can_hold_up(tab):
    form = form_of(tab, "lethal")
    tab.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      window.workers = {};
      Worker.prototype.postMessage = function (message) {
        workers[message.calculator] = this;
        post.call(this, message);
      };
    }""")
    for _ in range(200):  # until the second Python has loaded
        card_in(form, "Draw pile", "Bash").tap()
        expect(card_in(form, "Hand", "1 Bash")).to_be_visible()
        expect(form).to_have_attribute("data-state", "done")
        if tab.evaluate("workers.edit !== workers.lethal"):
            return
        form.get_by_role("button", name="Undo").tap()
    pytest.fail("Taps and searches share one Python")


def test_undo_brings_back_a_list_as_it_was_typed_before_a_card_was_added(tab):
    form, typed = form_of(tab, "relic"), "# floor 3\n5 Strike\n4 Defend"
    fill(form, {"list": typed})
    tab.fill("#relic-add", "bash")
    tab.press("#relic-add", "Enter")
    expect(form.locator(".deck summary")).to_have_text("Read as 10 cards of 3 kinds")
    form.locator(".undo").tap()
    expect(tab.locator("#relic-list")).to_have_value(typed)


def test_a_long_computation_can_be_stopped(tab):
    form = form_of(tab, "runs")
    fill(form, {"colours": "3, 2, 1", "length": "500", "cards": "2000"})
    form.locator(".stop").tap()
    expect(form.locator(".status")).to_have_text("Stopped.")
    fill(form, {"colours": "26, 26", "length": "5", "cards": "61"})
    expect(form.locator(".status")).to_contain_text(
        percent(do.streak((26, 26), length=5, cards=61))
    )


def test_code_from_a_link_waits_to_be_run_and_keeps_its_output_after_stop(visit):
    code = "print('<b>x</b>')\ndo.at_least(1, 2, 5, 9)"
    tab = visit(f"{PAGE}?{urlencode({'python.code': code})}#python")
    cell = form_of(tab, "python")
    expect(cell.get_by_text("came from a link")).to_be_visible()
    expect(cell.locator(".result")).to_be_empty()
    tab.press("#python-code", "Shift+Enter")
    expect(cell.locator("pre")).to_have_text("<b>x</b>\nFraction(103, 136)")
    fill(cell, {"code": "x = 1\nraise SystemExit('bye')"})
    expect(cell.locator("pre.fault")).to_have_text("Line 2: SystemExit: bye")
    expect(cell.locator(".status")).to_contain_text("The code stopped before its end.")
    fill(cell, {"code": "print('so far')\nwhile True: pass"})
    expect(cell.locator("pre")).to_have_text("so far")
    cell.locator(".stop").click()
    expect(cell.locator(".status")).to_have_text("Stopped.")
    expect(cell.locator("pre")).to_have_text("so far")
