import pytest

from tests.events.clubs import Club
from tests.server.fixtures import database_url, server, servers  # noqa: F401


@pytest.fixture(scope="session")
def clubs():
    return {}


@pytest.fixture
def club(server, clubs):  # noqa: F811
    """One for each database, since signing up is slow."""
    if server not in clubs:
        clubs[server] = Club(server, 7)
    return clubs[server]
