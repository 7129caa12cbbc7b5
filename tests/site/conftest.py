"""The built site, served under a sub-path, and a browser that notes what goes wrong in it."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

import chromium
from project import ROOT, build


@pytest.fixture(scope="session")
def site(request):
    if not request.config.getoption("--no-build"):
        shutil.rmtree(ROOT / "_build" / "html", ignore_errors=True)
        done = build(ROOT)
        assert done.returncode == 0, done.stdout
    return ROOT / "_build" / "html"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address(site):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site.parent))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
    server.shutdown()


@pytest.fixture(scope="module")
def browser(site):
    if chromium.find() is None:
        pytest.skip(f"browser test: {chromium.MISSING}")
    if not (site / "_static" / "vendor" / "pyodide").is_dir():
        pytest.skip("browser test: the site was built without npm, so it needs outside hosts")
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser, address):
    """Open a page. A script error, a missing file or an outside request fails the test."""
    problems, contexts = [], []

    def refuse(route):
        problems.append(f"outside request: {route.request.url}")
        route.abort()

    def open_page(path, width=1280, theme="light"):
        context = browser.new_context(viewport={"width": width, "height": 800}, color_scheme=theme)
        contexts.append(context)
        context.route(lambda url: not url.startswith((address, "file:")), refuse)
        context.on("response", lambda reply: reply.status < 400 or problems.append(reply.url))
        tab = context.new_page()
        tab.on("pageerror", lambda error: problems.append(str(error)))
        tab.on("console", lambda line: line.type != "error" or problems.append(line.text))
        tab.goto(path if "://" in path else address + path)
        tab.evaluate("async () => { await window.MathJax?.startup?.promise; }")
        return tab

    yield open_page
    for context in contexts:
        context.close()
    assert not problems
