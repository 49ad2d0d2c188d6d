"""An organiser and their members, at a real server."""

import secrets
import time
from contextlib import closing

from tests.server.clients import Chair, Person, accepted
from warcourt.hall.runtime import ids
from warcourt.store import users
from warcourt.store.database import Database
from warcourt.store.names import name_key


def signed_in(server, database, cookie):
    """A new member with no password, which would take a tenth of a second to hash."""
    person, token = Person(server), ids.new_secret(ids.SESSION)
    person.name = name = f"Bea{secrets.token_hex(4)}"
    session = users.Session(ids.hashed(token), ids.new_id(), ids.new_id(), "", time.time())
    database.transact(lambda link: users.register(link, session, name, name_key(name), ""))
    person.cookies.set(cookie, token)
    return person


class Club:
    def __init__(self, server, members):
        self.organiser = Person(server).sign_up().appoint("organiser")
        (cookie,) = self.organiser.cookies
        with closing(Database(server.database)) as database:
            self.members = [signed_in(server, database, cookie) for _ in range(members)]
        self.named = {one.name: one for one in (self.organiser, *self.members)}

    def event(self, players, paired=True, **plan):
        """An event that the first `players` members have entered."""
        plan = {"name": "Autumn cup", "game": "voltrine", "kind": "swiss", **plan}
        event = ClubEvent(self, plan, accepted(self.organiser.post("/events", json=plan))["id"])
        for member in self.members[:players]:
            accepted(member.put(f"{event.path}/entrants/{member.name}"))
        if paired:
            accepted(event.pair(1))
        return event


class ClubEvent:
    def __init__(self, club, plan, event_id):
        self.club, self.plan, self.id, self.path = club, plan, event_id, f"/events/{event_id}"

    def look(self, person=None):
        return accepted((person or self.club.organiser).get(self.path))

    def pair(self, round):
        return self.club.organiser.post(f"{self.path}/rounds", json={"round": round})

    def pairings(self, round=1):
        return self.look()["rounds"][round - 1]["pairings"]

    def players(self, number=1, round=1):
        return [self.club.named[name] for name in self.pairings(round)[number - 1]["players"]]

    def chairs(self, number=1, round=1):
        """In the order of the pairing."""
        table = self.pairings(round)[number - 1]["table"]
        return [chair_of(person, table) for person in self.players(number, round)]

    def referee(self, method, power, body, number=1, round=1, person=None):
        path = f"{self.path}/rounds/{round}/tables/{number}/{power}"
        return (person or self.club.organiser).request(method, path, json=body)

    def points(self):
        return {line["name"]: line["points"] for line in self.look()["standings"]}


def chair_of(person, table):
    (seat,) = accepted(person.get(f"/tables/{table}"))["mine"]
    return Chair(person, table, seat=seat)


def result_of(*ranked, game="voltrine", **fields):
    """A real table's result, with the winner first. None is a guest."""
    players = [{"name": one and one.name, "place": at + 1} for at, one in enumerate(ranked)]
    return {"game": game, "players": players, **fields}
