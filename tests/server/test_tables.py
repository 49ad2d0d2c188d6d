"""Local play: tables, moves, undo, resigning, bots and the list of games."""

import pytest

import warcourt
from tests.server.clients import (
    Chair,
    Person,
    accepted,
    frame_where,
    play_on,
    refusal,
)

GAMES = warcourt.game_names()
SHORT = {"voltrine": {"max_turns": 6}, "scythe": {"max_rounds": 3}}
SOLO = {"game": "scythe", "options": {"automa": "autometta"}}


def duel_at_first_turn(server):
    _, chairs = Person(server).open(seed=1)
    chairs[0].move("pick:hand3")
    chairs[1].move("pick:hand1")
    return chairs


def test_games_are_listed_with_their_options_bots_and_components(one_server):
    person = Person(one_server)
    games = accepted(person.get("/games"))
    assert [game["name"] for game in games] == GAMES
    for game in games:
        assert game["options"] == warcourt.game(game["name"]).options
        assert "random" in game["bots"]
        assert accepted(person.get(f"/games/{game['name']}"))["components"]
    assert [game["ranked_players"] for game in games] == [[2, 3, 4, 5], [2]]
    assert refusal(person.get("/games/chess")) == (404, "no_game")
    assert accepted(person.get("/health")) == {"status": "ok"}


@pytest.mark.parametrize("game", GAMES)
def test_a_table_plays_exactly_as_the_library_does(server, game):
    _, chairs = Person(server).open(game, seed=5, options=SHORT[game])
    state = warcourt.new_game(game, seed=5, players=2, **SHORT[game])
    seq, heard = 0, []
    while not state.is_over:
        seat, action, log = state.player, state.legal_actions()[-1], []
        name = state.action_name(action)
        state.apply(action, log)
        table = accepted(chairs[seat].try_move(name, seq))
        seq += 1
        heard += [{**event.heard_by(1), "seq": seq} for event in log]
        assert (table["seq"], table["view"]) == (seq, state.view(seat))
    table = chairs[1].look(since=0)
    assert table["result"] == state.result().to_json()
    assert (table["status"], table["player"], table["events"]) == ("finished", None, heard)


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_bots_to_the_end(one_server, game):
    _, chairs = Person(one_server).open(game, ["easy", "human"], options=SHORT[game])
    assert len(play_on(chairs)["result"]["ranks"]) == 2


def test_each_refusal_of_a_move_has_its_status(server):
    created, (first, second) = Person(server).open(seed=1)
    stranger = Person(server)
    before = first.look()
    for token, expected in ((None, "no_seat"), ("seat_forged", "bad_token")):
        chair = Chair(stranger, created["id"], token)
        assert refusal(chair.try_move("pick:hand1", 0)) == (401, expected)
    assert refusal(second.try_move("pick:hand1")) == (403, "not_your_decision")
    assert refusal(first.try_move("pick:hand1", 3)) == (409, "stale_seq")
    assert refusal(first.try_move("fly")) == (422, "unknown_action")
    illegal = first.try_move("end_turn")
    assert illegal.status_code == 422
    assert "'end_turn' is illegal" in illegal.json()["detail"]
    assert refusal(stranger.get("/tables/aaaaaaaaaaaaaa")) == (404, "no_table")
    assert first.look() == before


def test_a_session_holds_its_seats_only_when_it_names_one(server):
    person = Person(server)
    created, chairs = person.open()
    watching = Chair(person, created["id"]).look()
    assert (watching["seat"], watching["mine"], watching["actions"]) == (None, [0, 1], [])
    assert Chair(person, created["id"], seat=1).look()["view"] == chairs[1].look()["view"]
    other = Person(server)
    assert refusal(Chair(other, created["id"], seat=0).call("GET")) == (401, "no_session")
    other.open()
    assert refusal(Chair(other, created["id"], seat=0).call("GET")) == (403, "not_your_seat")


def test_a_list_of_moves_is_all_or_none_and_one_undo(server):
    first, _ = duel_at_first_turn(server)
    before = first.look()
    gesture = ["deploy:hand2:backstage1", "done"]
    assert first.try_move([gesture[0], "pick:hand1"]).status_code == 422
    assert first.look() == before
    assert first.move(gesture)["seq"] == before["seq"] + 2
    undone = accepted(first.post("/undo", since=before["seq"] + 2))
    assert undone["events"] == [{"kind": "undo", "seat": 0, "to": 2, "seq": 5}]
    assert (undone["view"], undone["can_undo"]) == (before["view"], False)


def test_only_the_last_of_a_list_may_be_for_good(one_server):
    first, _ = duel_at_first_turn(one_server)
    assert refusal(first.try_move(["draw", "end_turn"])) == (422, "must_be_last")
    assert refusal(first.try_move(["end_turn", "end_turn"])) == (422, "must_be_last")
    assert first.look()["seq"] == 2


def test_undo_stops_at_a_secret_and_at_another_seat(server):
    first, second = duel_at_first_turn(server)
    start = first.look()["view"]
    assert first.move("deploy:hand2:backstage1")["can_undo"]
    assert not second.look()["can_undo"]
    assert refusal(second.post("/undo")) == (403, "not_your_decision")
    assert refusal(first.post("/undo", {"seq": 2})) == (409, "stale_seq")
    first.move("done")
    accepted(first.post("/undo"))
    assert accepted(first.post("/undo"))["view"] == start
    assert not first.move("draw")["can_undo"]
    assert refusal(first.post("/undo")) == (409, "nothing_to_undo")
    play_on([first, second], until=lambda table: table["player"] == 1)
    assert refusal(first.post("/undo")) == (403, "not_your_decision")
    assert refusal(second.post("/undo")) == (409, "nothing_to_undo")


def test_resigning_a_duel_ends_it(server):
    _, (first, second) = Person(server).open()
    result = accepted(second.post("/resign"))["result"]
    assert (result["winners"], result["ranks"]) == ([0], [1, 2])
    assert refusal(first.try_move("pick:hand1")) == (409, "game_over")
    assert refusal(first.post("/resign")) == (409, "game_over")


def test_a_bot_plays_on_for_someone_who_resigns_among_three(one_server):
    _, chairs = Person(one_server).open("scythe", ["human"] * 3, options={"max_rounds": 2})
    seat = accepted(chairs[0].post("/resign"))["seats"][0]
    assert (seat["forfeited"], seat["bot"]) == (True, "easy")
    assert refusal(chairs[0].post("/resign")) == (409, "already_forfeited")
    assert play_on([None, *chairs[1:]])["result"]["ranks"][0] == 3


def test_explanations_are_for_the_deciding_seat(one_server):
    first, second = duel_at_first_turn(one_server)
    table = first.look(explain=True)
    assert list(table["explanations"]) == table["actions"]
    assert accepted(first.call("GET", "/explain", action="draw")) == table["explanations"]["draw"]
    assert not accepted(first.call("GET", "/explain", action="pick:hand1"))["legal"]
    assert second.look(explain=True)["explanations"] == {}
    assert refusal(second.call("GET", "/explain", action="draw")) == (403, "not_your_decision")


def test_the_socket_catches_up_and_then_follows(server):
    first, second = duel_at_first_turn(server)
    with second.socket(since=0, frames=True, explain=True) as socket:
        hello = frame_where(socket)
        assert hello["events"] == second.look(since=0)["events"]
        assert [(frame["seq"], frame["player"]) for frame in hello["frames"]] == [(1, 1), (2, 0)]
        first.move(["deploy:hand2:backstage1", "done", "end_turn"])
        frame = frame_where(socket)
        assert {event["seq"] for event in frame["events"]} >= {3, 5}
        assert frame["frames"][-1]["view"] == frame["view"] == second.look()["view"]
        assert list(frame["explanations"]) == frame["actions"] != []


def test_my_games_puts_my_turn_first_and_leaves_out_practice(server):
    person = Person(server)
    assert accepted(person.get("/me/tables")) == []
    mine, _ = person.open()
    over, chairs = person.open()
    chairs[0].post("/resign")
    waiting, _ = person.open(seats=["human", "open"])
    person.open(practice=True)
    listed = [(table["id"], table["your_turn"]) for table in accepted(person.get("/me/tables"))]
    assert listed == [(mine["id"], True), (waiting["id"], False), (over["id"], False)]
    assert accepted(person.get("/me/tables?offset=1")) == []


def test_a_table_can_start_from_a_position(one_server):
    state = warcourt.new_game("voltrine", seed=3, heroes=True)
    state.apply(state.legal_actions()[0])
    _, chairs = Person(one_server).open(position=state.to_position())
    table = chairs[1].look()
    assert (table["view"], table["options"]["heroes"]) == (state.view(1), True)


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ({"game": "chess"}, "bad_option", "scythe, voltrine"),
        ({"seats": ["human", "deep blue"]}, "unknown_seat", "human, open, random"),
        ({"seats": ["human"] * 3}, "bad_option", "players"),
        ({"options": {"players": 2}, "seats": ["human"]}, "seat_count", "2 players"),
        ({"options": {"colour": 1}}, "bad_option", "heroes"),
        ({"seats": ["human", "open"], "seed": 1}, "chosen_deal", "seed"),
        ({"seats": ["human", "open"], "position": {}}, "chosen_deal", "position"),
        ({"position": {"game": "voltrine"}}, "bad_position", "missing"),
        ({**SOLO, "seats": ["human", "open"]}, "automatic_seat", "seat 1"),
        ({**SOLO, "seats": ["random", "human"]}, "automatic_seat", "seat 1"),
        ({"seed": "7"}, "malformed", "seed"),
        ({"names": ["a\u202eb"]}, "malformed", "U+202E"),
        ({"clock": {"kind": "days", "days": 0}}, "malformed", "days"),
    ],
)
def test_a_bad_table_is_refused_with_the_reason(one_server, fields, code, words):
    body = {"game": "voltrine", "seats": ["human", "random"], **fields}
    response = Person(one_server).post("/tables", json=body)
    assert refusal(response) == (422, code)
    assert words in response.json()["detail"]
