import pytest

from tests.hall.halls import in_each_hall, in_hall  # noqa: F401
from tests.server.clients import Person
from tests.server.fixtures import database_url, one_server, server, servers  # noqa: F401


@pytest.fixture
def person(one_server):  # noqa: F811
    return Person(one_server)
