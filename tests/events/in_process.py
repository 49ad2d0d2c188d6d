"""An event in a hall of the test's own process, where no chore runs and nobody has a password."""

from dataclasses import replace

from tests.hall.members import member, seated
from warcourt.hall.events import organising, real_tables, rounds, views
from warcourt.hall.events import plan as stored
from warcourt.hall.events.plan import Place
from warcourt.hall.events.refereeing import Referee
from warcourt.hall.people import profiles
from warcourt.hall.play import playing
from warcourt.hall.wire.events import NewEvent, NewResult


class Cup:
    """Olga organises it. Its people are known by their names."""

    def __init__(self, hall, people, plan):
        self.hall, self.people, self.plan, self.id = hall, people, plan, ""

    @classmethod
    async def of(cls, hall, players, paired=True, **plan):
        people = {name: await member(hall, name) for name in {"Olga", "Ada", "Sub", *players}}
        for name, role in (("Olga", "organiser"), ("Ada", "admin")):
            people[name] = replace(people[name], user=people[name].user._replace(role=role))
        cup = cls(hall, people, {"name": "Cup", "game": "voltrine", "kind": "swiss"} | plan)
        cup.id = await organising.create(hall.ledger, people["Olga"], NewEvent(**cup.plan))
        for name in players:
            await cup.organise(organising.enter, await hall.accounts.named(name))
        if paired:
            await cup.pair(1)
        return cup

    async def organise(self, change, *arguments):
        now = self.hall.heartbeat.wall()
        await self.hall.database.write(change, self.id, self.people["Olga"], now, *arguments)

    async def pair(self, round):
        await rounds.pair(self.hall.ledger, self.id, self.people["Olga"], round)

    async def look(self):
        """After all that has fallen due."""
        await rounds.advance_all(self.hall.ledger)
        return await self.hall.database.read(views.event_detail, self.id, self.people["Olga"])

    async def pairing(self, number=1):
        return (await self.look())["rounds"][0]["pairings"][number - 1]

    async def table(self):
        return await self.hall.ledger.fresh((await self.pairing())["table"])

    async def stored(self):
        return await self.hall.database.read(stored.read, self.id)

    async def referee(self, number=1, name="Olga"):
        return await Referee.at(self.hall.ledger, Place(self.id, 1, number), self.people[name])

    async def move(self):
        now = await self.table()
        caller = self.people[now.table.seats[now.table.player].name]
        action = now.state.action_name(now.state.legal_actions()[-1])
        caller = await seated(self.hall, now.table.id, caller)
        await playing.move(self.hall.ledger, now.table.id, caller, now.table.seq, [action])

    async def resign(self, name):
        table = (await self.pairing())["table"]
        caller = await seated(self.hall, table, self.people[name])
        await playing.resign(self.hall.ledger, table, caller)

    async def enter_result(self, name, *ranked, **fields):
        players = [{"name": one, "place": place} for place, one in enumerate(ranked, 1)]
        pairing = {"event": self.id, "round": 1, "number": 1}
        request = NewResult(game=self.plan["game"], players=players, pairing=pairing, **fields)
        hall = self.hall
        return await real_tables.enter(hall.ledger, hall.accounts, self.people[name], request)

    async def confirm(self, name, result):
        await real_tables.confirm(self.hall.ledger, self.people[name], result)

    async def history(self, name):
        profile = await profiles.profile(self.hall.ledger, await self.hall.accounts.named(name))
        return [(one["source"], one["rank"]) for one in profile["results"]]
