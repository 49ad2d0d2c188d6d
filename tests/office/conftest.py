from tests.hall.halls import in_each_hall, in_hall  # noqa: F401
from tests.notices.clubs import club, each_club, mail_server, web_server  # noqa: F401
from tests.server.fixtures import database, database_url, one_server, servers  # noqa: F401
