import pytest

from tests.events.clubs import Club
from tests.hall.halls import in_each_hall, in_hall  # noqa: F401
from tests.server.fixtures import database_url, server, servers  # noqa: F401


@pytest.fixture(scope="session")
def clubs():
    return {}


@pytest.fixture
def club(server, clubs):  # noqa: F811
    """One for each database."""
    if server not in clubs:
        clubs[server] = Club(server, 7)
    return clubs[server]
