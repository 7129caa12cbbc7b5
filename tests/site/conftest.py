"""The built site, served under a sub-path, and a browser that notes what goes wrong in it."""

import pytest
from playwright.sync_api import expect, sync_playwright

from booksite.paper import chromium
from server import serving


@pytest.fixture(scope="session")
def address(site):
    with serving(site) as server:
        yield server.address


@pytest.fixture(scope="module")
def browser(site):
    if chromium.find() is None:
        pytest.skip(f"browser test: {chromium.MISSING}")
    if not any(site.glob("_static/vendor/pyodide*")):
        pytest.skip("browser test: the site was built without npm, so it needs outside hosts")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


def visitor(browser, address):
    """Open a page. A script error, a missing file or an outside request fails the test."""
    problems, contexts = [], []

    def note(request):
        if not request.url.startswith((address, "file:", "data:", "blob:")):
            problems.append(f"outside request: {request.url}")

    def open_page(path, width=1280, theme="light", height=800, **options):
        size = {"width": width, "height": height}
        context = browser.new_context(
            viewport=size, color_scheme=theme, service_workers="block", **options
        )
        contexts.append(context)
        context.on("request", note)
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


@pytest.fixture
def visit(browser, address):
    yield from visitor(browser, address)


@pytest.fixture(scope="module")
def stay(browser, address):
    """Like `visit`, for a page that several tests share, so that Python starts only once."""
    yield from visitor(browser, address)
