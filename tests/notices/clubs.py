"""A hall in the test's own process, whose time passes and whose courier runs when told to."""

import asyncio
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import func, select, update

from tests.notices.receivers import Browser, MailServer, WebServer, links_in
from tests.server.fixtures import migrated_database_url
from warcourt.hall.hall import Hall
from warcourt.hall.people.following import Gaze
from warcourt.hall.play import offers, playing
from warcourt.hall.play.opening import DAY, deal
from warcourt.hall.runtime import ids
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.table import Seat
from warcourt.hall.tables.views import Detail
from warcourt.hall.wire.notices import AddDevice, ChooseNotices
from warcourt.post.settings import PostSettings
from warcourt.store import schema, users
from warcourt.store.database import Database

SLOW = {"kind": "days", "seconds": 2 * DAY, "increment": 0}
LIVE = {"kind": "budget", "seconds": 1200, "increment": 20}
# Longer than a notice waits, and than the quiet after one.
A_WHILE = 100
HOME = "https://games.example.org"


class Member:
    def __init__(self, club, caller):
        self._club, self.caller, self.name = club, caller, caller.user.name
        self.id, self.browser = caller.user.id, Browser(club.web)

    def subscribe(self):
        choices = self._club.hall.choices
        to = choices.checked(AddDevice(**self.browser.subscription))
        self._club.run(choices.add_device(self.caller, to))
        return self

    def choose(self, **choices):
        self._club.run(self._club.hall.choices.choose(self.caller, ChooseNotices(**choices)))

    def settings(self):
        return self._club.run(self._club.hall.choices.of(self.caller))

    def propose(self, address):
        """Returns the tokens of the mail's links: to confirm, and to unsubscribe."""
        self._club.run(self._club.hall.mailroom.propose(self.caller, address))
        self._club.deliver(0)
        (mail,) = self._club.mail.take()
        return [link.partition("#")[2] for link in links_in(mail) if "#" in link]

    def confirm(self, address):
        self._club.run(self._club.hall.mailroom.confirm(self.propose(address)[0]))
        return self

    def told(self):
        return [(one["title"], one["body"]) for one in self.browser.take()]


class Game:
    def __init__(self, club, members, control, **traits):
        self._club, self.members = club, members
        seats = [Seat("human", one.name, user=one.id, account=one.name) for one in members]
        moment = club.hall.heartbeat.now()
        draft = deal("voltrine", {}, seats, moment, control, seed=1, online=True, **traits)
        self.id = club.run(club.hall.ledger.commit(draft)).table.id

    @property
    def snapshot(self):
        return self._club.run(self._club.hall.ledger.fresh(self.id))

    @property
    def asked(self):
        return self.members[self.snapshot.table.player]

    @property
    def waiting(self):
        return self.members[1 - self.snapshot.table.player]

    def seat_of(self, member):
        return replace(member.caller, seat=self.members.index(member))

    def change(self, edit):
        return self._club.run(self._club.hall.ledger.change(self.id, edit))[0].table

    def pass_turn(self):
        """Play until the other is asked."""
        mover, ledger = self.asked, self._club.hall.ledger
        while self.asked is mover:
            now = self.snapshot
            name = now.state.action_name(now.state.legal_actions()[-1])
            self._club.run(
                playing.move(ledger, self.id, self.seat_of(mover), now.table.seq, [name])
            )

    def offer(self, member, kind):
        self.change(partial(offers.offer, caller=self.seat_of(member), kind=kind))

    def resign(self, member):
        self._club.run(playing.resign(self._club.hall.ledger, self.id, self.seat_of(member)))

    def sit(self, member, looking=True):
        return Socket(self._club, self, member, looking)


class Socket:
    def __init__(self, club, game, member, looking):
        self._club, self._gaze, self._frames = club, Gaze(looking), asyncio.Queue()
        caller = game.seat_of(member)
        follow = club.hall.followers.follow(game.id, caller, Detail(), self._frames.put, self._gaze)
        self._task = club.loop.create_task(follow)
        club.run(self._frames.get())

    def look(self, looking):
        self._club.run(asyncio.sleep(0))
        while not self._frames.empty():
            self._frames.get_nowait()
        self._gaze.turn(looking)
        self._club.run(self._frames.get())

    def close(self):
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            self._club.run(self._task)


class Club:
    def __init__(self, database, mail, web):
        self.database, self.mail, self.web = database, mail, web
        self.loop, self._wall, self._halls = asyncio.new_event_loop(), 1_800_000_000.0, []
        self.settings = PostSettings(
            HOME, mail.url, "club@example.org", web.webhook, allowed_push=(web.url,)
        )
        self.hall = self.start()

    def start(self, **settings):
        """Another process."""
        hall = Hall(self.database, wall=lambda: self._wall, post=replace(self.settings, **settings))
        self._halls.append(hall)
        self.run(hall.heartbeat.beat())
        return hall

    def restart(self, **settings):
        """As after a kill: the old process says no goodbye, and is taken for dead."""
        self._wall += 10
        self.hall = self.start(**settings)

    def run(self, work):
        return self.loop.run_until_complete(asyncio.wait_for(work, 60))

    def member(self, name):
        token = ids.hashed(ids.new_secret(ids.SESSION))
        session = users.Session(token, ids.new_id(), ids.new_id(), "", self._wall)
        self.database.transact(lambda link: users.register(link, session, name, name.lower(), ""))
        return Member(self, Caller(session=token, user=users.User(session.user_id, name)))

    def pair(self):
        return self.member("Ana").subscribe(), self.member("Bo").subscribe()

    def game(self, members, control=SLOW, **traits):
        return Game(self, members, control, **traits)

    def under_way(self, members, control=SLOW, **traits):
        """A game of which all has been told so far."""
        game = self.game(members, control, **traits)
        self.deliver()
        for member in members:
            member.told()
        self.mail.take()
        self.web.posts()
        return game

    def wait(self, seconds):
        """Time passes, and the server is up throughout."""
        self._wall += seconds
        self.database.transact(
            lambda link: link.execute(update(schema.service).values(beat_at=self._wall))
        )
        self.run(self.hall.heartbeat.beat())

    def deliver(self, after=A_WHILE):
        self.wait(after)
        self.run(self.hall.courier.make_round())
        self.run(self.hall.courier.idle())

    def count(self, table):
        query = select(func.count()).select_from(schema.metadata.tables[table])
        return self.database.transact(lambda link: link.scalar(query))

    def close(self):
        for hall in self._halls:
            self.run(hall.close())
        self.loop.close()


@pytest.fixture
def mail_server():
    with MailServer() as server:
        yield server


@pytest.fixture
def web_server():
    with WebServer() as server:
        yield server


@pytest.fixture
def club(tmp_path, mail_server, web_server):
    yield from _open(migrated_database_url("sqlite", tmp_path), mail_server, web_server)


@pytest.fixture
def each_club(database_url, mail_server, web_server):
    yield from _open(database_url, mail_server, web_server)


def _open(url, *receivers):
    with closing(Database(url)) as database, closing(Club(database, *receivers)) as opened:
        yield opened
