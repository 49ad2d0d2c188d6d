"""Playing with others: invitations, the lobby, presence, chat, agreements and substitutes."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

from sqlalchemy import insert

from tests.server.clients import (
    Chair,
    Person,
    accepted,
    frame_where,
    online_pair,
    refusal,
    skip_time,
)
from warcourt.hall.hall import run_errand
from warcourt.store import schema
from warcourt.store.database import Database


def test_an_invitation_seats_one_stranger_and_never_the_host(server):
    owner = Person(server)
    created, (host, _) = owner.open(seats=["human", "open"])
    path, body = f"/tables/{created['id']}/seats", {"invitation": created["invitations"][1]}
    assert created["tokens"][1] is created["invitations"][0] is None
    waiting = host.look()
    assert waiting["view"] == Chair(owner, host.id).look()["view"]
    assert refusal(host.try_move("pick:hand1")) == (409, "not_started")
    named = {**body, "name": "Me"}
    assert refusal(owner.post(path, json=named)) == (403, "own_table")
    behind_another_token = Chair(owner, host.id, "seat_of_another_table")
    assert refusal(behind_another_token.post("/seats", named)) == (403, "own_table")
    by_token = Chair(Person(server), host.id, host.token)
    assert refusal(by_token.post("/seats", named)) == (403, "own_table")
    assert refusal(Person(server).post(path, json=body)) == (422, "name_needed")
    assert refusal(Person(server).post(path, json={"name": "X"})) == (403, "invitation_needed")
    guest = Person(server).join(created, name="  <b>Bea</b> ")
    assert refusal(Person(server).post(path, json=named)) == (403, "bad_invitation")
    table = host.look()
    assert (table["status"], table["seats"][1]["name"]) == ("playing", "<b>Bea</b>")
    assert (table["mine"], table["hints"], guest.look()["seat"]) == ([0], False, 1)
    assert refusal(Chair(owner, host.id, seat=1).call("GET")) == (403, "not_your_seat")


def test_the_lobby_lists_public_tables_only(server):
    def listed(section):
        return [table["id"] for table in accepted(visitor.get("/lobby"))[section]]

    visitor = Person(server)
    private, _ = Person(server).open(seats=["human", "open"])
    public, _ = Person(server).open(seats=["human", "open"], public=True)
    assert public["id"] in listed("open")
    assert private["id"] not in listed("open")
    path = f"/tables/{public['id']}/seats"
    token = accepted(visitor.post(path, json={"name": "Vi"}))["token"]
    assert public["id"] in set(listed("playing")) - set(listed("open"))
    assert refusal(Person(server).post(path, json={"name": "Late"})) == (409, "table_full")
    Chair(visitor, public["id"], token).post("/resign")
    assert public["id"] not in listed("playing")


def test_before_the_start_a_guest_may_stand_up_and_the_host_may_refill_or_abort(one_server):
    created, (host, *_) = Person(one_server).open("scythe", ["human", "open", "open"])
    guest = Person(one_server).join(created)
    assert refusal(guest.call("PUT", "/seats/2", {"to": "easy"})) == (403, "not_host")
    accepted(guest.call("DELETE", "/seats"))
    assert refusal(guest.call("GET")) == (401, "bad_token")
    assert accepted(guest.person.get("/me/tables")) == []
    accepted(host.call("PUT", "/seats/2", {"to": "easy"}))
    assert [seat["kind"] for seat in host.look()["seats"]] == ["human", "open", "bot"]
    assert host.offer("abort")["status"] == "aborted"


def test_a_seat_can_be_carried_to_another_device(one_server):
    _, guest = online_pair(one_server)
    phone = Chair(Person(one_server), guest.id, accepted(guest.post("/token"))["token"])
    assert phone.look() == guest.look()


def test_everyone_sees_who_is_connected(server):
    host, guest = online_pair(server)

    def present(frame):
        return [seat["connected"] for seat in frame["seats"]], frame["spectators"]

    with host.socket() as socket:
        assert present(frame_where(socket)) == ([True, False], 0)
        with guest.socket(), Chair(Person(server), host.id).socket():
            frame_where(socket, lambda frame: present(frame) == ([True, True], 1))
        frame_where(socket, lambda frame: present(frame) == ([True, False], 0))


def test_chat_is_text_and_can_be_muted(server):
    host, guest = online_pair(server)
    spectator = Chair(Person(server), host.id)
    words = "<script>alert('ciao')</script>'); DROP TABLE messages; -- olá 👩‍🚀"
    with host.socket() as socket:
        accepted(guest.post("/chat", {"text": words}))
        (message,) = frame_where(socket, lambda frame: frame["chat"])["chat"]
        assert (message["seat"], message["name"], message["text"]) == (1, "Bea", words)
        assert accepted(host.call("PUT", "/mute", {"seats": [1]}))["muted"] == [1]
        guest.post("/chat", {"text": "unheard"})
        host.post("/chat", {"text": "quiet now"})
        assert frame_where(socket, lambda frame: frame["chat"])["chat"][0]["text"] == "quiet now"
    assert [one["number"] for one in accepted(spectator.call("GET", "/chat", after=1))] == [2, 3]
    assert host.look()["seq"] == 0
    assert guest.look()["muted"] == []
    assert spectator.post("/chat", {"text": "psst"}).status_code == 401
    for bad in ("x" * 501, " ", "a\0b"):
        assert refusal(host.post("/chat", {"text": bad})) == (422, "malformed")


def test_a_pause_needs_everyone_and_ends_with_anyone(server):
    host, guest = online_pair(server, clock={"kind": "budget", "seconds": 600})
    assert host.offer("pause")["offer"] == {"kind": "pause", "agreed": [0]}
    assert accepted(guest.call("DELETE", "/offer"))["offer"] is None
    assert guest.offer("pause")["status"] == "playing"
    paused = host.offer("pause")
    assert (paused["status"], paused["clock"]["running"], paused["actions"]) == ("paused", None, [])
    assert refusal(host.try_move("pick:hand1")) == (409, "paused")
    assert accepted(guest.post("/resume"))["clock"]["running"] == 0


def test_draws_and_aborts_are_agreed(one_server):
    host, guest = online_pair(one_server)
    host.offer("abort")
    assert guest.offer("draw")["result"] is None
    result = host.offer("draw")["result"]
    assert (result["winners"], result["ranks"], result["reason"]) == ([], [1, 1], "agreed_draw")
    host, guest = online_pair(one_server, "scythe")
    assert refusal(host.post("/offer", {"kind": "draw"})) == (422, "no_draws")
    assert host.offer("abort")["status"] == "playing"
    assert guest.offer("abort")["status"] == "aborted"


def test_playing_on_declines_an_offer(one_server):
    host, guest = online_pair(one_server)
    host.offer("abort")
    assert host.move()["offer"] == {"kind": "abort", "agreed": [0]}
    assert guest.move()["offer"] is None
    assert guest.offer("abort")["status"] == "playing"


def test_a_rematch_swaps_seats_and_keeps_tokens(server):
    host, guest = online_pair(server, options={"heroes": True})
    assert refusal(host.post("/offer", {"kind": "rematch"})) == (409, "not_finished")
    guest.post("/resign")
    assert guest.offer("rematch")["rematch"] is None
    again = host.offer("rematch")["rematch"]
    table = Chair(host.person, again, host.token).look()
    assert (table["seat"], table["status"], table["options"]["heroes"]) == (1, "playing", True)
    assert Chair(guest.person, again, seat=0).look()["actions"]


def test_the_host_hands_over_the_seat_of_someone_who_has_left(server):
    host, guest = online_pair(server)
    host.move()
    stayers_host, stayer = online_pair(server)
    stayers_host.move()
    unawaited, _ = online_pair(server)
    by_days, _ = online_pair(server, clock={"kind": "days", "days": 1})
    by_days.move()
    hand = guest.look()["view"]
    assert refusal(host.call("PUT", "/seats/1", {"to": "open"})) == (409, "seat_in_use")
    with stayer.socket() as socket:
        frame_where(socket)
        skip_time(server, 121)
        host.wait_for(lambda table: table["seats"][1]["replaceable"])
        unawaited.move()
        for chair in (stayer, unawaited, by_days):
            assert not chair.look()["seats"][1]["replaceable"]
    assert refusal(guest.call("PUT", "/seats/0", {"to": "open"})) == (403, "not_host")
    invitation = accepted(host.call("PUT", "/seats/1", {"to": "open"}))["invitation"]
    assert refusal(guest.call("GET")) == (401, "bad_token")
    assert Chair(guest.person, host.id, seat=1).call("GET").status_code == 403
    substitute = Person(server).join({"id": host.id, "invitations": [None, invitation]}, 1, "Cy")
    assert substitute.look()["view"] == hand
    changes = Chair(Person(server), host.id).look(since=1)["events"]
    assert [(event["kind"], event["name"], event["to"]) for event in changes] == [
        ("seat_changed", "Bea", "open"),
        ("seat_changed", "Cy", "human"),
    ]


def test_a_bot_takes_over_in_mid_decision(one_server):
    host, guest = online_pair(one_server)
    host.move()
    skip_time(one_server, 121)
    host.wait_for(lambda table: table["seats"][1]["replaceable"])
    with guest.socket() as socket:
        frame_where(socket)
        assert refusal(host.call("PUT", "/seats/1", {"to": "random"})) == (409, "seat_in_use")
    host.wait_for(lambda table: not table["seats"][1]["connected"])
    skip_time(one_server, 121)
    host.wait_for(lambda table: table["seats"][1]["replaceable"])
    accepted(host.call("PUT", "/seats/1", {"to": "random"}))
    assert host.wait_for(lambda table: table["actions"])["round"] >= 1


def test_the_example_bot_plays_a_whole_game(one_server):
    example = Path(__file__).parents[2] / "examples" / "online_bot.py"
    code = example.read_text().split('"""\n\n')[1]
    assert code in (example.parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    command = [sys.executable, str(example), one_server.url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.stdout.startswith("winners: ["), done.stderr


def test_every_message_can_be_read_page_by_page(server):
    host, guest = online_pair(server)
    with closing(Database(server.database)) as database:
        said = [
            {"table_id": host.id, "number": n, "seat": int(n > 5), "text": f"{n}", "at": 0}
            for n in range(1, 451)
        ]
        database.transact(lambda link: link.execute(insert(schema.messages), said))

    async def count_them(hall):
        await hall.ledger.change(host.id, lambda draft: setattr(draft.table, "messages", 450))

    run_errand(server.database, count_them)
    numbers, query = [], {}
    while page := [one["number"] for one in accepted(guest.call("GET", "/chat", **query))]:
        assert len(page) <= 200
        numbers, query = page + numbers, {"before": page[0]}
    assert numbers == list(range(1, 451))
    accepted(host.call("PUT", "/mute", {"seats": [1]}))
    assert [one["number"] for one in accepted(host.call("GET", "/chat"))] == [1, 2, 3, 4, 5]
