"""A small book is built twice, and a reader has the first edition when the second is published."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from booksite.publishing import vendor
from built import read
from project import ROOT
from server import serving
from small_book import SmallBook, cell

LINK = "book/index.html?hits.need=4#hits"
SLOW = 4  # seconds, which is more than the service worker waits for a page
# Each script says which edition it is of, as it runs, and so does the Python in python.zip.
# The libraries from npm are signed too, as if each had a new version.
SCRIPT_SAYS = '\n;(globalThis.ran ??= {{}})["{name}"] = "{edition}";\n'
PYTHON_SAYS = """
import sys
if sys.platform == "emscripten":
    import js
    js.eval({script!r})
"""
LIBRARIES = [
    "bundle/**/*.js",
    "node_modules/pyodide/pyodide*.mjs",
    "node_modules/vega*/build/vega*.min.js",
]
CONTENTS = "root: book/index\nentries:\n- file: book/chapter\n"
INPUTS = "```{code-cell} python\n:tags: [parameters]\n\nDRAW = 5\n```"
CHART = cell("from deckodds.book import Bars, Chart\nChart(Bars({DRAW: 1}), x='Cards', case='One')")
EDITION = [cell("import library"), "{eval}`library.edition`"]


def append(path, text):
    whole = path.read_text("utf-8") + text
    path.unlink()  # since it may be a link to the file that other builds use
    path.write_text(whole, "utf-8")


def sign(book, libraries, edition):
    scripts = list((book.folder / "book/_static").rglob("*.js"))
    scripts += [path for pattern in LIBRARIES for path in libraries.glob(pattern)]
    for path in scripts:
        append(path, SCRIPT_SAYS.format(name=path.name, edition=edition))
    script = SCRIPT_SAYS.format(name="python.zip", edition=edition)
    append(book.folder / "book/_ext/inpage/__init__.py", PYTHON_SAYS.format(script=script))
    (book.folder / "book/library.py").write_text(f"edition = {edition!r}\n")


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """The two built sites, each with a calculator and a chapter. The pages' source is the same."""
    book = SmallBook(tmp_path_factory.mktemp("book"))
    book.write_page(*EDITION, INPUTS, CHART)
    (book.folder / "book/index.md").rename(book.folder / "book/chapter.md")
    book.write_page(*EDITION, "```{calculator} hits\n```")
    (book.folder / "_toc.yml").write_text(CONTENTS)
    installed, cache = vendor.install(ROOT), tmp_path_factory.mktemp("npm")
    libraries = shutil.copytree(installed, cache / installed.name, copy_function=os.symlink)
    sites = {}
    for edition in ("first", "second"):
        sign(book, libraries, edition)
        done = book.make("book", DECKODDS_NPM_CACHE=str(cache))
        assert done.returncode == 0, done.stdout
        sites[edition] = book.site.rename(tmp_path_factory.mktemp(edition) / "html")
    return sites


@pytest.fixture
def server(editions):
    with serving(editions["first"]) as running:
        yield running


def editions_at_work(tab, *also):
    """The editions of the page, and of all the code that it runs to answer and to draw a chart."""
    expect(tab.locator("article img.chart[src]").first).to_be_visible()
    ran = tab.evaluate("ran") | tab.workers[-1].evaluate("ran")
    assert {"store.js", "start.js", "runner.js", "worker.js", "python.zip", *also} <= set(ran)
    assert {"pyodide.mjs", "pyodide.asm.mjs", "vega.min.js", "vega-lite.min.js"} <= set(ran)
    return {tab.locator("article .value").first.inner_text().strip("'"), *ran.values()}


def editions_in_chapter(tab):
    inputs = tab.locator(".tag_parameters")
    inputs.get_by_role("button", name="Edit").click()
    inputs.locator(".cm-content").fill("DRAW = 2")
    inputs.locator(".cm-content").press("Shift+Enter")
    found = editions_at_work(tab, "editor.js", "view.js", "lang-python.js")
    inputs.get_by_role("button", name="Reset").click()
    return found


def stores(tab):
    return tab.evaluate("caches.keys()")


def wait_for_new_store(tab):
    tab.evaluate("""async () => {
      const taken = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
      const tooLate = new Promise((_, fail) => setTimeout(fail, 60_000, "no new store"));
      (await navigator.serviceWorker.ready).update();
      await Promise.race([taken, tooLate]);
    }""")


def test_a_change_in_imported_code_reaches_the_page(editions):
    for edition, site in editions.items():
        assert edition in read(site / "book/index.html").select_one("article .value").text


def test_a_reload_after_an_update_runs_nothing_from_the_browsers_cache(browser, server, editions):
    with browser.new_context(service_workers="block") as context:
        tab = context.new_page()
        tab.goto(server.address + LINK)
        assert editions_at_work(tab) == {"first"}
        server.site = editions["second"]
        tab.reload()
        assert editions_at_work(tab) == {"second"}


@pytest.mark.scheduled
def test_a_chapters_editor_and_charts_are_of_the_pages_edition(browser, server, editions):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(server.address + "book/chapter.html")
        assert editions_in_chapter(tab) == {"first"}
        server.site = editions["second"]
        tab.reload()
        assert editions_in_chapter(tab) == {"second"}


@pytest.mark.scheduled
def test_on_a_slow_network_the_store_gives_one_whole_edition(browser, server, editions):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(server.address + LINK)
        tab.wait_for_function("navigator.serviceWorker.controller", timeout=60_000)
        (first_store,) = stores(tab)
        first_worker = tab.workers[-1].url

        server.site = editions["second"]
        server.instead = {"offline.js": (503, "text/html", b"")}  # so the store stays as it is
        server.delays = {"runner.js": SLOW}
        tab.reload()
        assert editions_at_work(tab) == {"second"}

        server.delays = {"index.html": SLOW}
        tab.reload()
        assert editions_at_work(tab) == {"first"}

        server.instead, server.delays = {}, {}
        wait_for_new_store(tab)
        assert len(set(stores(tab)) - {first_store}) == 1
        server.is_down = True
        context.new_cdp_session(tab).send("Network.clearBrowserCache")
        still_open = tab.evaluate("async (script) => (await fetch(script)).text()", first_worker)
        assert '"first"' in still_open and '"second"' not in still_open
        tab.reload()
        assert editions_at_work(tab) == {"second"}


def test_a_page_of_another_edition_is_never_stored(browser, server, editions):
    """A host that is changing editions can send the new service worker and the old page."""
    server.site = editions["second"]
    old_page = (editions["first"] / "book/index.html").read_bytes()
    server.instead = {"index.html": (200, "text/html", old_page)}
    install = """async () => {
      const { installing } = await navigator.serviceWorker.register("offline.js");
      await new Promise((done) => (installing.onstatechange = done));
      return installing.state;
    }"""
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(server.address + "search.html")
        assert (tab.evaluate(install), stores(tab)) == ("redundant", [])
        server.instead = {}
        assert tab.evaluate(install) == "installed"
