from tests.notices.clubs import club, each_club, mail_server, web_server  # noqa: F401
from tests.server.fixtures import database_url  # noqa: F401
