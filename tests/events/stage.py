"""For the fuzzer: a request that is right in every part, for each route of events and results."""

from tests.events.clubs import Club, result_of
from tests.office.stage import session_of
from tests.server.clients import accepted


class EventStage:
    def __init__(self, server):
        self.club = Club(server, 3)

    def request_for(self, name):
        club, (ana, bea, spare) = self.club, self.club.members
        event = club.event(2, clock={"kind": "days", "days": 1})
        entered = accepted(ana.post("/results", json=result_of(ana, bea)))
        path = {"event_id": event.id, "round": 1, "number": 1, "name": spare.name}
        bodies = {
            "create_event": event.plan,
            "change_event": event.plan,
            "pair_round": {"round": 1},
            "pause_event_table": {"paused": True},
            "add_time": {"seconds": 60},
            "substitute": {"position": 0, "name": spare.name},
            "decide": {"places": [1, 2]},
            "say_as_organiser": {"text": "hello"},
            "enter_result": result_of(bea, ana),
        }
        right = {"token": session_of(club.organiser), "path": path | {"result_id": entered["id"]}}
        return right | ({"body": bodies[name]} if name in bodies else {})
