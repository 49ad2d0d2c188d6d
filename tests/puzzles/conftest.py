from tests.server.fixtures import one_server, servers  # noqa: F401
