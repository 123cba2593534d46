import re
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.cases import LAPTOP
from tests.support.page_driver import PATIENCE_MS, Table, chromium, firefox, new_visitor
from tests.support.servers import yukon_server

expect.set_options(timeout=PATIENCE_MS)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("also_in_firefox"):
        metafunc.parametrize("browser", ["chromium", "firefox"], indirect=True)


@pytest.fixture(scope="session")
def site():
    with yukon_server("--contact", "host@example.org") as server:
        yield server.url


@pytest.fixture(scope="session")
def launch():
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        yield cache(
            lambda name: stack.enter_context({"chromium": chromium, "firefox": firefox}[name](playwright))
        )


@pytest.fixture
def browser(request, launch):
    return launch(getattr(request, "param", "chromium"))


@pytest.fixture
def visit(browser, site):
    """A new visitor's tab. An uncaught error, a breach of policy or a call to the API fails the test."""
    contexts, errors = [], []

    def note_breach(message):
        if re.search("Content.Security.Policy", message.text):
            errors.append(message.text)

    def new_tab(size=LAPTOP, *, touch=False, **settings):
        context = new_visitor(browser, size, touch=touch, **settings)
        context.on("weberror", lambda failure: errors.append(failure.error.stack or failure.error.message))
        context.on("console", note_breach)
        context.on("request", lambda request: "/api/" in request.url and errors.append(request.url))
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
