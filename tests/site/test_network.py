"""What the site downloads, and its calculators when a download fails or there is no network."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from booksite.publishing import vendor
from project import ROOT
from server import serving

LINK = "book/calculators.html?hits.need=4#hits"


@pytest.fixture
def server(site):
    with serving(site) as running:
        yield running


@pytest.fixture
def tab(browser):
    context = browser.new_context()
    yield context.new_page()
    context.close()


def hits(tab, part):
    return tab.locator(f"form[data-name=hits] {part}")


def test_each_failed_download_says_so_and_can_be_tried_again(tab, server, site):
    def mistyped(name):
        return 200, "text/plain", next(site.rglob(name)).read_bytes()

    server.instead = {"forms.js": mistyped("forms.js")}
    tab.goto(server.address + LINK)
    expect(hits(tab, ".unready")).to_contain_text("wrong type")
    retry = hits(tab, "button:visible:text('Try again')")
    for name, fault, words in [
        ("worker.js", mistyped("worker.js"), "script did not load"),
        ("pyodide.mjs", mistyped("pyodide.mjs"), "pyodide.mjs"),
        ("python.zip", (404, "text/html", b""), "python.zip"),
        ("pyodide.asm.wasm", (503, "text/html", b""), "error 503"),
        ("pyodide.asm.wasm", mistyped("pyodide.asm.wasm"), "wrong type"),
        ("python_stdlib.zip", (404, "text/html", b""), "python_stdlib.zip"),
        ("python_stdlib.zip", (200, "text/html", b"<h1>Sign in</h1>"), "could not start"),
    ]:
        server.instead = {name: fault}
        retry.click()
        expect(hits(tab, ".status")).to_contain_text(words)
    server.instead = {}
    retry.click()
    expect(hits(tab, ".status")).to_contain_text("1/7")
    expect(tab.locator("button:visible:text('Try again')")).to_have_count(0)


def test_what_is_typed_before_the_scripts_load_gets_its_own_answer(tab, server):
    held = []
    tab.route("**/forms.js", lambda request: held.append(request))
    with tab.expect_request("**/forms.js"):
        tab.goto(server.address + "book/calculators.html", wait_until="domcontentloaded")
    tab.fill("#hits-need", "4")
    held[0].continue_()
    expect(hits(tab, ".status")).to_contain_text("1/7")


def test_after_one_visit_the_front_page_and_the_calculators_work_offline(tab, server):
    tab.goto(server.address + LINK)
    tab.wait_for_function("navigator.serviceWorker.controller", timeout=60_000)
    server.is_down = True
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
    asked, failed = [], []
    tab.on("request", lambda request: asked.append(request.url))
    tab.on("requestfailed", lambda request: failed.append(request.url))

    tab.goto(server.address)
    tab.wait_for_url("**/book/index.html")
    tab.evaluate(
        "async () => { await window.MathJax?.startup?.promise; await document.fonts.ready }"
    )
    expect(tab.locator("article h1")).to_be_visible()

    tab.goto(server.address + LINK.replace(".html", ""))
    expect(hits(tab, ".status")).to_contain_text("1/7")
    chart = hits(tab, "img.chart[src]")
    expect(chart).to_be_visible()
    assert chart.evaluate("async (image) => (await image.decode(), image.naturalWidth)") > 100
    assert f"{server.address}_static/basic.css" in asked
    assert failed == []


def test_a_search_finds_a_section_with_none_of_sphinxs_search(tab, server):
    asked = []
    tab.on("request", lambda request: asked.append(request.url))
    tab.goto(server.address + "book/glossary.html")
    tab.goto(server.address + "search.html?q=four+regions")
    expect(tab.locator("a[href*='drawing.html'][href*='#the-four-regions']")).to_be_visible()
    sphinxs = ("searchindex", "searchtools", "language_data")
    assert [address for address in asked if any(name in address for name in sphinxs)] == []


def needed_by(package):
    """The names in npm's own tree of what a package needs."""
    for name, needed in package.get("dependencies", {}).items():
        if needed:  # an optional one is listed even when it is not installed
            yield name
            yield from needed_by(needed)


def test_the_footer_leads_to_a_licence_for_all_that_the_libraries_need(tab, server):
    listing = [shutil.which("npm"), "ls", "--all", "--omit=dev", "--json"]
    tree = json.loads(subprocess.check_output(listing, cwd=vendor.install(ROOT)))
    needed = set(needed_by(tree))
    assert {"vega-scale", "d3-array", "@lezer/python"} <= needed

    tab.goto(server.address + "book/glossary.html")
    tab.locator("footer a[href$='licences.txt']").click()
    tab.wait_for_url("**/licences.txt")
    parts = tab.text_content("body").split("=" * 72 + "\n")[1:]
    licensed = {part.partition("\n")[0].lower() for part in parts}
    assert needed - licensed == set()
    assert {"esprima", "d3-cloud", "wicked-good-xpath"} <= licensed  # built in, unknown to npm


def test_the_calculators_can_go_on_a_home_screen(site):
    manifest = json.loads((site / "manifest.json").read_text("utf-8"))
    assert (manifest["start_url"], manifest["display"]) == ("book/calculators.html", "standalone")
    assert [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
    assert all((site / icon["src"]).read_bytes()[1:4] == b"PNG" for icon in manifest["icons"])
