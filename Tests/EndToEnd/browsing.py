"""Signed-in tabs in Chromium, at the size of a phone."""

import datetime as dt
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--no-proxy-server"])


@pytest.fixture
def visit(browser, genki):
    """Opens signed-in tabs, and at the end checks that none logged an error or asked another host."""
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with genki.serving() as server:
        context = browser.new_context(
            viewport={"width": 360, "height": 740}, base_url=server.origin, reduced_motion="reduce"
        )
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.route(lambda url: not url.startswith(server.origin), refuse)
        context.request.get(server.link)

        def open_tab(path="/"):
            page = context.new_page()
            page.goto(path)
            return page

        yield open_tab
        context.close()
    assert faults == []


def sheet(page, kind):
    dialog = page.locator(f"dialog[data-sheet={kind}][open]")
    expect(dialog).to_be_visible()
    expect(page.locator("dialog")).to_have_count(1)
    return dialog


def quiet_demo(genki, days):
    """Demo data whose celebrations the terminal has already shown."""
    genki.run("demo", "--days", days)
    genki.run("walk")


def make_it_noon(genki):
    """A zone in which it is now about noon keeps a test away from midnight."""
    genki.run("config", "timezone", "--", f"{12 - dt.datetime.now(dt.UTC).hour:+03}:00")
