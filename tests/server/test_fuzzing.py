"""Schemathesis sends what the OpenAPI document allows, and what it does not.

A made-up id or token would be turned away at the door. So each operation meets real tables,
credentials and values, and must get as far as succeeding.
"""

import os
from collections import Counter

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.events.stage import EventStage
from tests.notices import stage as notices
from tests.office.stage import OfficeStage
from tests.server.clients import PASSWORD, Chair, Person, accepted, past_setup
from tests.study import stage as study

EXAMPLES = int(os.environ.get("WARCOURT_FUZZ_EXAMPLES", "5"))
# `warcourt serve` lets nobody do this.
ALWAYS_REFUSED = {"switch_network"}
# These servers send no mail.
ALWAYS_REFUSED |= {"ask_for_reset", *notices.REFUSED}


class Stage:
    """For each operation, a request that is right in every part, made from fresh tables."""

    def __init__(self, server):
        self.server = server
        self.member = Person(server).sign_up()
        self.rival = Person(server).sign_up()
        self.finished, _ = past_setup(server)
        accepted(self.finished.post("/resign"))
        self.office = OfficeStage(server)
        self.events = EventStage(server)

    def request_for(self, name, path):
        member, session = self.member, next(iter(self.member.cookies.values()))
        right = {"token": session, "path": {}, "query": {}}
        if path.startswith(("/api/events", "/api/results")):
            return right | self.events.request_for(name)
        if (office := self.office.request_for(name, path)) is not None:
            return right | office
        if (parts := notices.request_for(self.server, member, name)) is not None:
            return right | parts
        if (parts := study.request_for(self.server, member, name)) is not None:
            return right | parts
        if "{table_id}" in path:
            chair, parts = self.at_table(name)
            return (
                right
                | {"token": chair.token or session, **parts}
                | {"path": {"table_id": chair.id, "index": 1}}
            )
        if name == "end_session":
            accepted(Person(self.server).sign_in(member.name))
            other = next(one for one in accepted(member.get("/sessions")) if not one["current"])
            return right | {"path": {"session_id": other["id"]}}
        if name == "import_record":
            return right | {"body": self.finished.call("GET", "/record").content}
        bodies = {
            "create_table": {"game": "voltrine", "seats": ["human", "open"]},
            "sign_up": {"name": f"{member.name}x", "password": PASSWORD},
            "sign_in": {"name": member.name, "password": PASSWORD},
            "change_password": {"old": PASSWORD, "new": PASSWORD},
            "challenge": {"game": "voltrine", "opponents": [self.rival.name]},
            "join_queue": {"game": "scythe", "players": 5},
        }
        named = {"game": "voltrine", "name": member.name if name == "profile" else "scythe"}
        return right | {"path": named} | ({"body": bodies[name]} if name in bodies else {})

    def at_table(self, name):
        if name in ("replay", "review", "export_record", "position_at_step", "game_line"):
            return self.finished, {}
        if name == "review_piece":
            return self.finished, {}
        if name == "retry_turn":
            return self.finished, {"body": {"index": 0, "actions": ["pick:hand1"]}}
        if name == "play_from_here":
            return self.finished, {"body": {"index": 0, "seat": 0, "bot": "random"}}
        if name in ("take_seat", "stand_up", "hand_over"):
            created, (host, *_) = Person(self.server).open("scythe", ["human", "open", "open"])
            if name == "take_seat":
                body = {"invitation": created["invitations"][1]}
                return Chair(self.member, host.id), {"body": body}
            if name == "stand_up":
                return Person(self.server).join(created), {}
            return host, {"body": {"to": "open"}}
        mover, other = past_setup(self.server, hints=True)
        table = mover.move("deploy:hand1:backstage1")
        if name == "resume":
            mover.offer("pause")
            other.offer("pause")
        return mover, {
            "move": {"body": {"seq": table["seq"], "action": table["actions"][0]}},
            "undo": {"body": {}},
            "explain": {"query": {"action": table["actions"][0]}},
            "offer": {"body": {"kind": "pause"}},
            "check_invitation": {"body": {"invitation": "invite_used"}},
            "say": {"body": {"text": "hello"}},
            "mute": {"body": {"seats": [0]}},
        }.get(name, {})


def fuzz(operation, right):
    """The right request, then requests in which one part is made up. Returns their statuses."""
    statuses = []
    path = {key: value for key, value in right["path"].items() if f"{{{key}}}" in operation.path}
    parts = {"path_parameters": path, "query": right["query"]}
    if "body" in right:
        parts["body"] = right["body"]

    def send(case):
        case.headers = {"Authorization": f"Bearer {right['token']}"}
        checks = [not_a_server_error, response_schema_conformance]
        statuses.append(case.call_and_validate(checks=checks).status_code)

    modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]
    made_up = [part for part in ("body", "query") if getattr(operation, part)]

    @settings(
        max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(case=st.one_of(modes), part=st.sampled_from(made_up or ["query"]))
    def with_real_names(case, part):
        for other in parts.keys() - {part}:
            setattr(case, other, parts[other])
        send(case)

    @settings(max_examples=2, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(case=st.one_of(modes))
    def wholly_made_up(case):
        send(case)

    send(operation.Case(**parts))
    if made_up:
        with_real_names()
    found = list(statuses)
    if path:
        wholly_made_up()
    return found


def test_every_operation_is_reached_and_none_causes_a_server_error(server):
    stage = Stage(server)
    api = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    operations = [found.ok() for found in api.get_all_operations()]
    assert len(operations) == sum(map(len, api.raw_schema["paths"].values()))
    for operation in operations:
        name = operation.definition.raw["operationId"]
        statuses = fuzz(operation, stage.request_for(name, operation.path))
        assert (statuses[0] < 300) == (name not in ALWAYS_REFUSED), (name, statuses)
        assert Counter(statuses)[404] <= len(statuses) / 2, (name, statuses)
