import json
import os
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from app.service.jobs import JOBS
from tests.browser.gestures import CLASSROOM
from tests.browser.proxy import Proxy
from tests.support.server import serve
from tests.support.tools import program

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {CLASSROOM} 127.0.0.1",
    # The first two would load hidden pages in every context. The flag replaces Playwright's own, hence the others.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AutofillServerCommunication,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
]
_PREFERENCES = {"network.dns.localDomains": CLASSROOM, "network.proxy.type": 0, "ui.prefersReducedMotion": 1}

_AS_THE_OLDEST_BROWSERS = (Path(__file__).parent / "oldest.js").read_text()


def _chromium(playwright):
    executable = program("chromium", "chromium-browser", "google-chrome")
    return playwright.chromium.launch(executable_path=executable, args=[*_QUIET, "--force-prefers-reduced-motion"])


def _firefox(playwright):
    """This channel drives a stock Firefox, over WebDriver BiDi."""
    executable = program("firefox", "firefox-esr")
    return playwright.firefox.launch(channel="moz-firefox", executable_path=executable, firefox_user_prefs=_PREFERENCES)


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is started, `asyncio.run` fails in this thread."""
    launch = {"chromium": _chromium, "firefox": _firefox}[os.environ.get("TESTS_BROWSER", "chromium")]
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(f"sqlite:///{tmp_path_factory.mktemp('db')}/tapis.db", clock=time.time, jobs=JOBS) as server:
        yield server


@pytest.fixture
def visit(browser, server, proxy, alice, bob):
    """Opens a page as a new person. Any script error, CSP violation or request to another host fails the test."""
    # The proxy and the people are asked for so that they outlive the pages: erasing Alice deletes her challenges.
    contexts, faults = [], []

    def visit(
        path="/",
        *,
        origin=server.url,
        size=(1280, 800),
        locale="en",
        stored=None,
        script=None,
        failed_requests=False,
        fake_clock=False,
    ):
        """`stored` is in localStorage from the start."""

        def on_console(message):
            if message.type == "error" and not (failed_requests and "Failed to load resource" in message.text):
                faults.append(message.text)

        def on_request(request):
            if not request.url.startswith((f"{server.url}/", f"{origin}/", "data:", "blob:")):
                faults.append(request.url)

        context = browser.new_context(viewport=dict(zip(["width", "height"], size, strict=True)), locale=locale)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.add_init_script(_AS_THE_OLDEST_BROWSERS)
        if fake_clock:
            context.clock.install()
        if stored:
            context.add_init_script(
                f"!location.host || localStorage.length || Object.assign(localStorage, {json.dumps(stored)})"
            )
        page = context.new_page()
        if script:
            page.add_init_script(script)
        page.goto(origin + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def resume(visit, alice):
    """Opens a screen as Alice, who has been busy through the API."""

    def resume(path="/", **options):
        return visit(f"/#{path[1:]}", stored={"tapis.token": alice.token}, **options)

    return resume


@pytest.fixture
def proxy(server):
    with Proxy(server.url) as proxy:
        yield proxy
