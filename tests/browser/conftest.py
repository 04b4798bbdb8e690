import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import serve
from tests.support.tools import program

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # The first two would load hidden pages in every context. The flag replaces Playwright's own, hence the others.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AutofillServerCommunication,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
]


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is started, `asyncio.run` fails in this thread."""
    executable = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(f"sqlite:///{tmp_path_factory.mktemp('db')}/tapis.db", clock=time.time) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens a page as a new person. Any script error, CSP violation or request to another host fails the test."""
    contexts, faults = [], []

    def visit(path="/", *, origin=server.url, width=1280, script=None, failed_requests=False):
        def on_console(message):
            if message.type == "error" and not (failed_requests and "Failed to load resource" in message.text):
                faults.append(message.text)

        def on_request(request):
            if not request.url.startswith((f"{server.url}/", f"{origin}/", "data:", "blob:")):
                faults.append(request.url)

        context = browser.new_context(viewport={"width": width, "height": 800}, reduced_motion="reduce")
        contexts.append(context)
        context.set_default_timeout(15_000)
        page = context.new_page()
        page.on("console", on_console)
        page.on("request", on_request)
        page.on("pageerror", lambda error: faults.append(str(error)))
        if script:
            page.add_init_script(script)
        page.goto(origin + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
