import csv
import io
import time

import pytest
from pydantic import TypeAdapter

from benchmarks.serving import eventually
from tests.events.clubs import chair_of
from tests.server.clients import PASSWORD, Chair, Person, accepted, refusal
from warcourt.hall.wire.events import EventDetail

DAYS = {"kind": "days", "days": 1}


def test_a_swiss_runs_with_a_bye_a_late_entry_and_a_withdrawal(club):
    event = club.event(3, rounds=2, rated=True)
    first, second = event.chairs()
    (idle,), late = event.players(2), club.members[3]
    assert refusal(event.pair(2)) == (409, "round_unfinished")
    assert accepted(event.pair(1))["round"] == 1
    accepted(late.put(f"{event.path}/entrants/{late.name}"))
    accepted(second.person.delete(f"{event.path}/entrants/{second.person.name}"))
    assert accepted(second.post("/resign"))["seats"][first.seat]["rating_change"] > 0
    assert event.points() == {
        first.person.name: 1,
        idle.name: 1,
        second.person.name: 0,
        late.name: 0,
    }

    accepted(event.pair(2))
    assert (set(event.players(1, 2)), event.players(2, 2)) == ({first.person, idle}, [late])
    accepted(chair_of(idle, event.pairings(2)[0]["table"]).post("/resign"))
    ended = eventually(lambda: (told := event.look())["status"] == "finished" and told)
    TypeAdapter(EventDetail).validate_python(ended, extra="forbid")
    assert (ended["standings"][0]["name"], ended["standings"][0]["points"]) == (
        first.person.name,
        2,
    )
    assert ended["standings"][-1]["withdrawn"]
    assert refusal(event.pair(3)) == (409, "event_over")


def test_an_event_starts_on_its_date_and_pairs_each_round_as_the_last_ends(club):
    event = club.event(3, paired=False, kind="knockout", round_days=0, venue="real")
    accepted(club.organiser.put(event.path, json=event.plan | {"starts_at": time.time() + 1}))
    eventually(lambda: event.look()["round"] == 1)
    late = club.members[3]
    assert refusal(late.put(f"{event.path}/entrants/{late.name}")) == (409, "entries_closed")
    assert accepted(event.referee("PUT", "result", {"places": [1, 2]}))["round"] in (1, 2)
    eventually(lambda: event.look()["round"] == 2)
    assert refusal(event.referee("PUT", "result", {"places": [2, 1]})) == (409, "round_closed")


def test_a_league_pairs_its_next_round_on_its_date_or_when_told_while_games_go_on(club):
    event = club.event(4, kind="league", round_days=7)
    dates = [round["date"] for round in event.look()["rounds"]]
    assert [round((date - dates[0]) / 86_400) for date in dates] == [0, 7, 14]
    assert event.look()["round"] == 1
    assert len(accepted(event.pair(2))["rounds"][1]["pairings"]) == 2
    assert accepted(club.organiser.post(f"{event.path}/end"))["status"] == "finished"
    accepted(event.chairs()[0].post("/resign"))
    assert sum(event.points().values()) == 1


def test_seven_play_scythe_at_tables_of_four_and_three_and_the_pairing_says_who_begins(club):
    event = club.event(7, game="scythe", table_size=4, options={"edition": "tournament"})
    assert [len(pairing["players"]) for pairing in event.pairings()] == [3, 4]
    for number in (1, 2):
        table = event.chairs(number)[0].look()
        assert table["actions"]
        assert table["options"]["edition"] == "tournament"
    names = event.pairings()[0]["players"]
    accepted(event.referee("PUT", "result", {"places": [5, 2, 9]}))
    table = event.chairs()[0].look()
    ranks = dict(
        zip([seat["name"] for seat in table["seats"]], table["result"]["ranks"], strict=True)
    )
    assert [(ranks[name], event.points()[name]) for name in names] == [(2, 0.5), (1, 1), (3, 0)]


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"game": "scythe", "table_size": 6}, "bad_option"),
        ({"table_size": 3}, "bad_option"),
        ({"game": "scythe", "options": {"automa": "automa"}}, "automatic_seat"),
        ({"options": {"players": 2}}, "bad_plan"),
        ({"kind": "knockout", "rounds": 3}, "bad_plan"),
        ({"venue": "real", "rated": True}, "bad_plan"),
        ({"starts_at": 5}, "start_in_past"),
        ({"name": "\u202egnp"}, "malformed"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(club, plan, code):
    body = {"name": "Cup", "game": "voltrine", "kind": "swiss"} | plan
    assert refusal(club.organiser.post("/events", json=body)) == (422, code)


def test_only_its_organiser_runs_an_event(club, server):
    event, (ana, bea, cal, *_) = club.event(2, capacity=2), club.members
    rival = Person(server).sign_up().appoint("organiser")
    assert refusal(ana.post("/events", json=event.plan)) == (403, "role_needed")
    assert refusal(cal.put(f"{event.path}/entrants/{cal.name}")) == (409, "event_full")
    for person in (ana, rival):
        refused = [
            person.put(event.path, json=event.plan),
            person.post(f"{event.path}/end"),
            person.post(f"{event.path}/rounds", json={"round": 2}),
            person.delete(f"{event.path}/entrants/{bea.name}"),
            event.referee("PUT", "pause", {"paused": True}, person=person),
            event.referee("PUT", "result", {"places": [1, 2]}, person=person),
        ]
        assert set(map(refusal, refused)) == {(403, "not_organiser")}
    changed = club.organiser.put(event.path, json=event.plan | {"game": "scythe"})
    assert refusal(changed) == (409, "event_started")
    assert event.look(rival.appoint("admin"))["is_organiser"]


def test_a_seat_is_its_members_alone_and_the_organiser_sees_what_anyone_does(club, server):
    chair, _ = (event := club.event(2)).chairs()
    assert refusal(chair.post("/token")) == (403, "event_table")
    assert refusal(chair.post("/offer", {"kind": "abort"})) == (403, "event_table")
    assert refusal(chair.call("PUT", f"/seats/{1 - chair.seat}", {"to": "easy"})) == (
        403,
        "not_host",
    )
    assert refusal(Chair(club.organiser, chair.id, seat=0).call("GET")) == (403, "not_your_seat")
    seen = Chair(club.organiser, chair.id).look(since=-1)
    assert seen == Chair(Person(server), chair.id).look(since=-1)
    assert seen["view"] != chair.look()["view"]
    own = event.referee("POST", "substitute", {"position": 0, "name": club.organiser.name})
    assert refusal(own) == (403, "own_substitute")


def test_the_organiser_pauses_extends_writes_replaces_and_decides(club):
    event = club.event(3, clock=DAYS, rated=True)
    (stays, leaves), (idle,) = event.chairs(), event.players(2)
    accepted(event.referee("PUT", "pause", {"paused": True}))
    assert refusal(stays.post("/resume")) == (403, "event_table")
    assert refusal(stays.try_move("pick:hand1")) == (409, "paused")
    before = stays.look()["clock"]
    accepted(event.referee("POST", "time", {"seconds": 600, "position": 0}))
    after = stays.look()["clock"]["remaining"]
    assert before["running"] is None
    assert after[stays.seat] == pytest.approx(before["remaining"][stays.seat] + 600)
    assert after[leaves.seat] == before["remaining"][leaves.seat]
    accepted(event.referee("PUT", "pause", {"paused": False}))
    stays.move()

    accepted(event.referee("POST", "chat", {"text": "Ten more minutes"}))
    (said,) = accepted(stays.call("GET", "/chat"))
    assert (said["seat"], said["name"]) == (-1, club.organiser.name)

    twice = event.referee("POST", "substitute", {"position": 1, "name": stays.person.name})
    assert refusal(twice) == (409, "already_paired")
    accepted(event.referee("POST", "substitute", {"position": 1, "name": idle.name}))
    assert refusal(leaves.call("GET")) == (403, "not_your_seat")
    assert [pairing["players"] for pairing in event.pairings()] == [[stays.person.name, idle.name]]
    chair_of(idle, stays.id).move()

    def history():
        results = accepted(idle.get(f"/profiles/{idle.name}"))["results"]
        return [(one["source"], one["won"]) for one in results if one["id"] == stays.id]

    accepted(event.referee("PUT", "result", {"places": [1, 2]}))
    table = stays.look()
    assert (table["result"]["reason"], table["result"]["winners"]) == ("decided", [stays.seat])
    assert table["seats"][stays.seat]["rating_change"] is None
    assert history() == [("event", False)]
    accepted(idle.post("/records", content=stays.call("GET", "/record").content))
    accepted(event.referee("PUT", "result", {"places": [2, 1]}))
    assert (event.points()[idle.name], history()) == (1, [("event", True)])
    accepted(event.referee("PUT", "result", {"places": None}))
    assert (set(event.points().values()), history()) == ({0}, [])


def test_names_stay_text_in_a_spreadsheet_and_go_with_their_account(club, server):
    event, digits = club.event(1, paired=False, rounds=2), Person(server)
    digits.name = f"0{time.time_ns()}"
    accepted(digits.post("/accounts", json={"name": digits.name, "password": PASSWORD}))
    accepted(club.organiser.put(f"{event.path}/entrants/{digits.name}"))
    accepted(event.pair(1))

    def names(sheet):
        answer = digits.get(f"{event.path}/{sheet}.csv")
        assert answer.headers["content-type"] == "text/csv; charset=utf-8"
        return {
            row["name"] for row in csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")))
        }

    other = club.members[0].name
    assert names("standings") == names("games") == {other, f"'{digits.name}"}
    accepted(digits.delete("/me"))
    ended = eventually(lambda: (told := event.look())["status"] == "finished" and told)
    assert [(one["name"], one["points"]) for one in ended["standings"]] == [(other, 1), (None, 0)]
