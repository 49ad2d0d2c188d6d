from tests.hall.halls import in_each_hall, in_hall  # noqa: F401
from tests.server.fixtures import database_url, one_server, server, servers  # noqa: F401
