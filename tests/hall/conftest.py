from tests.hall.halls import in_each_hall, in_hall  # noqa: F401
from tests.server.fixtures import database, database_url  # noqa: F401
