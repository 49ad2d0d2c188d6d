"""For the fuzzer: a request that is right in every part, for each route of notices."""

import secrets
import time
from contextlib import closing
from functools import partial

from sqlalchemy import select

from tests.server.clients import PASSWORD, Person
from warcourt.hall.runtime import ids
from warcourt.store.database import Database
from warcourt.store.notices import people
from warcourt.store.schema import users

# These servers send no mail. Nor may they be given a device, for they would then push to it.
REFUSED = {"propose_address", "add_device"}


def request_for(server, member, name):
    """None for a route that needs nothing of ours."""
    if name == "find_own_table":
        return {"path": {"hint": member.open()[0]["id"][:4]}}
    if name == "confirm_address":
        return {"body": {"token": _mailed_token(server)}}
    if name == "unsubscribe":
        return {"query": {"token": _mailed_token(server)}}
    subscription = {"endpoint": f"{server.url}/push", "keys": {"p256dh": "AAAA", "auth": "AAAA"}}
    return {
        "choose_notices": {"body": {"language": "it", "mail": {"turn": False}}},
        "add_device": {"body": subscription},
        "remove_device": {"path": {"device_id": "0" * 32}},
        "propose_address": {"body": {"address": "ana@example.org", "password": PASSWORD}},
        "begin_pause": {"body": {"days": 1}},
    }.get(name)


def _mailed_token(server):
    """As if a new member had been sent a mail, both of whose links hold this token."""
    token, address = secrets.token_urlsafe(), "ana@example.org"
    named = select(users.c.id).where(users.c.name == Person(server).sign_up().name)
    with closing(Database(server.database)) as database:
        user = database.transact(lambda link: link.scalar(named))
        row = people.Address(user, False, address, address, ids.hashed(token), token, time.time())
        database.transact(partial(people.propose_address, address=row))
    return token
