"""A small book is built twice, and a reader has the first edition when the second is published."""

import shutil

import pytest
from playwright.sync_api import expect

from built import read
from server import serving
from small_book import SmallBook, cell

LINK = "book/index.html?hits.need=4#hits"
SLOW = 4  # seconds, which is more than the service worker waits for a page
# Each script says which edition it is of, as it runs, and so does the Python in python.zip.
SCRIPT_SAYS = '\n(globalThis.ran ??= {{}})["{name}"] = "{edition}";\n'
PYTHON_SAYS = """
import sys
if sys.platform == "emscripten":
    import js
    js.eval({script!r})
"""


def sign(book, edition):
    def append(path, text):
        path.write_text(path.read_text("utf-8") + text, "utf-8")

    for path in (book.folder / "book/_static").rglob("*.js"):
        append(path, SCRIPT_SAYS.format(name=path.name, edition=edition))
    script = SCRIPT_SAYS.format(name="python.zip", edition=edition)
    append(book.folder / "book/_ext/inpage/__init__.py", PYTHON_SAYS.format(script=script))
    (book.folder / "book/library.py").write_text(f"edition = {edition!r}\n")


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """The two built sites. The page's source is the same in both."""
    book = SmallBook(tmp_path_factory.mktemp("book"))
    book.write_page(cell("import library"), "{eval}`library.edition`", "```{calculator} hits\n```")
    sites = {}
    for edition in ("first", "second"):
        sign(book, edition)
        done = book.make("book")
        assert done.returncode == 0, done.stdout
        sites[edition] = shutil.copytree(book.site, tmp_path_factory.mktemp(edition) / "html")
    return sites


@pytest.fixture
def server(editions):
    with serving(editions["first"]) as running:
        yield running


def editions_at_work(tab):
    """The editions of the page and of all the code that it runs to work out an answer."""
    expect(tab.locator("form .status")).to_contain_text("1/7")
    ran = tab.evaluate("ran") | tab.workers[-1].evaluate("ran")
    assert {"store.js", "start.js", "runner.js", "worker.js", "python.zip"} <= set(ran)
    return {tab.inner_text("article .value").strip("'"), *ran.values()}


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
