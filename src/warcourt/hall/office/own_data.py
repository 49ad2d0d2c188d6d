"""All that is stored of one user, for them to download."""

from warcourt.hall.office.rewriting import wrote
from warcourt.hall.people.accounts import Accounts
from warcourt.hall.tables import views
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.office import OwnData, OwnTable
from warcourt.store import tables
from warcourt.store.door import belongings, old_names
from warcourt.store.door.old_names import OldName


async def gather(ledger: Ledger, accounts: Accounts, caller: Caller) -> OwnData:
    """A table is told as its summary, so no secret of a game is in it."""
    user, database, now = caller.signed_in(), ledger.database, ledger.heartbeat.wall()
    ledger.quotas.rates.spend("reviews and records", caller.client)
    async with ledger.quotas.reading(caller.client):
        mine = {table.id: table for table in await accounts.tables_of(user.id)}
        me = OldName(user.id, user.name or "", now)
        for table_id in await database.read(old_names.search_chats, me):
            if table_id not in mine:
                mine[table_id] = (await ledger.fresh(table_id)).table
        told: list[OwnTable] = []
        for table in mine.values():
            chat = await database.read(tables.all_messages, table.id) if table.messages else []
            said = [views.chat_message(one) for one in chat if wrote(me, one, table)]
            if said or user.id in table.membership().users:
                told.append({**views.summary(table, caller, ledger.heartbeat), "said": said})
        rows = await database.read(belongings.export, user.id)
    return {
        "format": "warcourt-account",
        "account": user.name,
        "exported_at": now,
        "tables": told,
        "rows": rows,
    }
