from tests.server.fixtures import database_url, one_server, server, servers  # noqa: F401
