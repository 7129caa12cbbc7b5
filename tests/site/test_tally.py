"""A class's counts go in one pair at a time, and none is lost."""

import json

from playwright.sync_api import expect

from built import reply


def after(name, *edits, kept="", **linked):
    """The reply to the last of some edits, each sent with the list that the one before left."""
    said = reply(name, kept=kept, **linked)
    for edit in edits:
        said = reply(name, kept=said["kept"], edits=json.dumps([edit]))
    return said


def reds(*counts):
    return {"add": dict(zip(("n2", "n3", "n4"), map(str, counts), strict=True))}


def totals(said):
    return [row["cells"] for row in said["totals"]]


UNDO = {"undo": True}


def test_each_pair_is_listed_and_adds_to_the_totals():
    edits = reds(3, 5, 2), reds("", " 9 ", 1), reds("+2", 8, 0)
    said = after("reds", *edits)
    assert [row["cells"] for row in said["list"]] == [[2, 8, 0, 10], [0, 9, 1, 10], [3, 5, 2, 10]]
    assert totals(said) == [[5, 22, 3, 30]]
    assert reply("reds", edits=json.dumps(edits)) == said  # as when they wait for Python to load


def test_undo_takes_back_each_kind_of_change():
    edits = [reds(3, 5, 2), reds(1, 7, 2), {"remove": 1}, {"clear": True}]
    due = [[], [[1, 7, 2, 10]], [[4, 12, 4, 20]], [[3, 5, 2, 10]], [], []]
    assert [totals(after("reds", *edits, *[UNDO] * times)) for times in range(6)] == due


def test_a_second_tap_changes_nothing():
    edits = reds(3, 5, 2), reds("", "", ""), reds(1, 7, 2), {"remove": 1}, {"remove": 1}
    assert totals(after("reds", *edits)) == [[1, 7, 2, 10]]
    assert totals(after("reds", *edits, UNDO)) == [[4, 12, 4, 20]]


def test_a_slip_is_listed_but_not_counted_and_undo_puts_it_back_in_the_boxes():
    for slip in ("5o", "-5", "2.5", "<b>", "99999"):
        said = after("reds", reds(3, 5, 2), reds(1, slip, 2))
        assert totals(said) == [[3, 5, 2, 10]]
        assert said["list"][0]["cells"] == ["1", slip, "2", "?"]
        assert "Not counted: pair 2." in said["also"] and "Undo" in said["note"]
        assert after("reds", UNDO, kept=said["kept"])["retype"] == reds(1, slip, 2)["add"]


def test_a_pair_with_an_odd_number_of_deals_is_counted_and_queried():
    said = after("reds", *[reds(3, 5, 2)] * 3, reds(44, 5, 1))
    warnings = [row["warning"] for row in said["list"]]
    assert warnings == ["It has 50 deals, and most pairs have 10.", "", "", ""]
    assert totals(said) == [[53, 20, 7, 80]]


def test_a_link_shows_its_own_totals_and_loses_no_list():
    own = after("reds", reds(3, 5, 2))["kept"]
    opened = after("reds", kept=own, n2="9", n3="10 + 8", n4="3")
    assert totals(opened) == [[9, 18, 3, 30]]
    assert totals(after("reds", reds(1, 1, 1), kept=opened["kept"])) == [[10, 19, 4, 33]]
    assert totals(after("reds", UNDO, kept=opened["kept"])) == [[3, 5, 2, 10]]


def test_a_damaged_list_does_not_stop_the_tally():
    for kept in ("{", "7", "[[1],[]]", "null"):
        assert totals(after("reds", reds(3, 5, 2), kept=kept)) == [[3, 5, 2, 10]]


def test_made_up_lists_stand_beside_real_deals_and_are_not_told_to_shuffle():
    short = {3: "19", 4: "8", 5: "3", 6: "0"}
    fair = {3: "1", 4: "6", 5: "9", 6: "7", 7: "4", 8: "3"}
    made_up = {"add": {f"m{k}": n for k, n in short.items()}}
    said = after("longest", made_up, {"add": {f"n{k}": n for k, n in fair.items()}})
    assert "30 made-up lists are surprising" in said["sentence"]
    assert "30 real deals are not surprising" in said["sentence"]
    assert "10.0% of made-up lists and 76.7% of real deals" in said["also"]
    header, first, *_ = said["blocks"][1]["table"]
    assert (header[1:3], first[1:3]) == (["Made up", "Real"], ["19", "1"])
    assert "shuffling" not in said["also"] + after("longest", made_up)["also"]
    assert "shuffling" in reply("longest", **{f"n{k}": n for k, n in short.items()})["also"]
    linked = reply("longest", **{field: str(n) for field, n in said["link"].items()})
    assert totals(linked) == totals(said)


def test_on_a_phone_the_counts_outlast_a_link_a_reload_and_another_page(visit):
    tab = visit("book/tally.html?reds.n2=9&reds.n3=10+%2B+8&reds.n4=3#reds", width=360)
    form = tab.locator("[data-name=reds]")
    boxes, total = form.locator(".boxes input"), form.locator(".totals td")
    expect(total).to_have_text(["9", "18", "3", "30", ""])
    boxes.first.click()
    for key in ("3", "Tab", "5", "Tab", "2", "Enter", "1", "Tab", "7", "x", "Tab", "2", "Enter"):
        tab.keyboard.press(key)
    expect(form.locator(".warning")).to_contain_text("“7x” is not a whole number")
    form.get_by_role("button", name="Undo").click()
    expect(boxes.nth(1)).to_have_value("7x")
    boxes.nth(1).fill("7")
    tab.reload()
    form.get_by_role("button", name="Add this pair").click()
    tab.goto(tab.url.replace("tally", "glossary"))  # before Python has loaded
    tab.goto(tab.url.replace("glossary", "tally"))
    add = tab.locator("[data-name=played] [type=submit]")
    add.evaluate("button => button.scrollIntoView({ block: 'end', behavior: 'instant' })")
    add.click()
    place = add.bounding_box()["y"]
    expect(total).to_have_text(["13", "30", "7", "50", ""])
    expect(form.locator(".result img")).to_be_visible()
    assert abs(add.bounding_box()["y"] - place) < 2  # though lesson 1's chart has come above it
    form.get_by_role("button", name="Remove pair 1").click()
    expect(form.locator(".status")).to_contain_text("These 40 deals")

    form = tab.locator("[data-name=longest]")
    form.locator("#longest-m3").fill("30")
    form.locator("#longest-n3").fill("30")
    form.get_by_role("button", name="Add this pair").click()
    expect(form.locator(".also")).to_contain_text("of real deals")
    assert form.locator(".answer > div").evaluate("bar => bar.scrollHeight <= bar.clientHeight")
    assert form.locator(".result table").bounding_box()["width"] < form.bounding_box()["width"] - 20
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
