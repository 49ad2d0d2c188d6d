from tests.server.fixtures import database, database_url  # noqa: F401
