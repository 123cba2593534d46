import httpx
import pytest

from tests.support.servers import yukon_server


@pytest.fixture(scope="session")
def server_log(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "stderr"


@pytest.fixture(scope="session")
def site(server_log):
    with server_log.open("w") as log, yukon_server("--contact", "host@example.org", stderr=log) as server:
        yield server


@pytest.fixture(scope="session")
def shared_client(site):
    with httpx.Client(base_url=site.url, timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture
def client(shared_client, server_log):
    """Whatever a test sends, the server must not log a traceback."""
    logged_before = len(server_log.read_text())
    yield shared_client
    assert "Traceback" not in server_log.read_text()[logged_before:]


@pytest.fixture(scope="session")
def board_text(pytestconfig):
    return lambda name: (pytestconfig.rootpath / "tests" / "boards" / f"{name}.txt").read_text("utf-8")
