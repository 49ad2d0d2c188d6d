"""Whether a link to join the club, or to set a password, still works."""

from sqlalchemy import Connection

from warcourt.hall.runtime import ids
from warcourt.hall.tables.ledger import Ledger
from warcourt.store.door import invitations, resets


async def is_good(ledger: Ledger, token: str) -> bool:
    token_hash, now = ids.hashed(token), ledger.heartbeat.wall()

    def look(connection: Connection) -> bool:
        return any(kind.is_good(connection, token_hash, now) for kind in (invitations, resets))

    return await ledger.database.read(look)
