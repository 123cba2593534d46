import pytest
from playwright.sync_api import expect

from tests.support.page_driver import PATIENCE_MS, Table, chromium, new_visitor
from tests.support.servers import yukon_server

expect.set_options(timeout=PATIENCE_MS)

# Smaller than a real desktop, because every pixel is drawn by the processor.
LAPTOP = {"width": 1100, "height": 680}


@pytest.fixture(scope="session")
def site():
    with yukon_server() as server:
        yield server.url


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser, site):
    """Gives a new visitor a tab. An uncaught error, or a breach of the page's policy, fails the test."""
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def new_tab(size=LAPTOP, *, touch=False, **settings):
        context = new_visitor(browser, size, touch=touch, **settings)
        context.on("weberror", lambda failure: errors.append(failure.error.stack or failure.error.message))
        context.on("console", note_breach)
        contexts.append(context)
        return Table(context.new_page(), site, touch=touch)

    yield new_tab
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def table(visit):
    """Yukonic Plague deal 1, freshly dealt."""
    return visit().open("yukonic-plague/1")
