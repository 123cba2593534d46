import pytest

from yukon.engine.host import Instance


@pytest.fixture(autouse=True)
def without_the_engine(monkeypatch):
    """The plain rules are what the engine is checked against, so they may not lean on it."""
    monkeypatch.setattr(Instance, "idle", lambda *_: pytest.fail("a test of the rules asked the engine"))
