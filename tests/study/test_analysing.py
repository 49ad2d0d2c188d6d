"""The best turns, lines in words, and what keeps analysis away from games in progress."""

import asyncio
import os
import sys
import time

import pytest
from pydantic import TypeAdapter

import warcourt
from tests.hall.halls import played
from tests.server.clients import Chair, Person, accepted, refusal
from tests.study.lines import GAMES, random_turn, small_study, wander
from warcourt.hall.runtime import bot_jobs
from warcourt.hall.runtime.bot_pool import MAX_QUEUED_JOBS, BotPool
from warcourt.hall.runtime.bot_queue import Urgency
from warcourt.hall.study import analysing
from warcourt.hall.tables.steps import pack, unpack
from warcourt.hall.wire.analysis import AskBestTurns, BestTurns, ToldLine
from warcourt.hall.wire.errors import TooManyError


@pytest.mark.parametrize("game", GAMES)
def test_the_best_turns_can_be_played_and_owe_nothing_to_hidden_cards(person, game):
    state = warcourt.new_game(game, seed=3)
    for _ in range(4):
        random_turn(state)

    def ask(world, **fields):
        body = {"position": world.to_position(), "depth": 1, **fields}
        found = accepted(person.post("/study/best", json=body))
        return TypeAdapter(BestTurns).validate_python(found, extra="forbid")

    for found in (ask(state, open=True), own := ask(state)):
        assert (found["seat"], found["depth"], found["deepest"]) == (state.player, 1, 3)
        assert len({tuple(turn["actions"]) for turn in found["turns"]}) == 3
        chances = [turn["chance"] for turn in found["turns"]]
        assert chances == sorted(chances, reverse=True)
        for turn in found["turns"]:
            line = {"position": state.to_position(), "actions": turn["actions"]}
            assert accepted(person.post("/study/play", json=line))["steps"]
    twin = state.sample(state.player, 9)
    assert twin.open_view() != state.open_view()
    assert ask(twin) == own


def test_a_game_that_is_over_has_no_best_turns(person):
    wander(state := warcourt.new_game("voltrine", seed=3), 10_000)
    answer = person.post("/study/best", json={"position": state.to_position()})
    assert refusal(answer) == (422, "game_over")


def test_a_line_is_told_turn_by_turn_as_far_as_it_can_be_played(person):
    study = small_study()
    first, second = (turn["actions"] for turn in study["turns"][:2])
    body = {"position": study["position"], "turns": [first, second[:1], ["dance"], first]}
    answer = accepted(person.post("/study/tell", json=body))
    told = TypeAdapter(ToldLine).validate_python(answer, extra="forbid")["turns"]
    state = warcourt.from_position(study["position"])
    mover = state.player
    assert [(one["seat"], one["told"]["whole"]) for one in told] == [
        (mover, True),
        (1 - mover, False),
    ]
    random_turn(state)
    assert told[0]["position"] == state.to_position()
    too_long = body | {"turns": [first * 30] * 5}
    assert refusal(person.post("/study/tell", json=too_long)) == (422, "malformed")


def test_a_games_line_stops_where_the_rules_would_not_replay_it(in_hall):
    async def story(hall, _guest):
        draft = played("scythe", steps=30)
        steps = list(draft.steps)
        # As if a rule had been corrected since: this step did not come from the one before.
        other = unpack(steps[20].position).sample(0, 1)
        draft.steps[20] = steps[20]._replace(position=pack(other))
        await hall.ledger.commit(draft)
        actions = [step.action for step in steps if step.action]
        for step, start, line in [(7, 0, actions[:19]), (25, 21, actions[21:])]:
            found = await analysing.game_line(hall.ledger, draft.table.id, step, "")
            assert found["position"] == unpack(steps[start].position).to_position()
            assert [action for turn in found["turns"] for action in turn] == line
            assert found["played"] == step - start
            assert len(found["turns"]) > 1

    in_hall(story)


def test_no_route_gives_or_analyses_the_position_of_an_unfinished_online_game(one_server):
    """Every route of a table that reads is asked by each kind of caller, at each stage."""
    host = Person(one_server)
    created, (first, *_) = host.open("scythe", ["human", "open", "open"], names=["Ana"])
    paths = accepted(host.get(f"{one_server.url}/openapi.json"))["paths"]
    prefix = "/api/tables/{table_id}"
    reading = [
        path.removeprefix(prefix)
        for path, methods in paths.items()
        if path.startswith(prefix) and "get" in methods and path.count("{") == 1
    ]
    assert {"/position", "/line", "/replay", "/record"} < set(reading)
    stranger = Chair(Person(one_server), first.id)

    def check(*chairs):
        for chair in (*chairs, stranger):
            for path in reading:
                assert '"rng"' not in chair.call("GET", path, since=-1, frames=True).text, path
            for path in ("/position", "/line", "/replay", "/record"):
                assert refusal(chair.call("GET", path)) == (409, "not_finished")
            assert refusal(chair.post("/review")) == (409, "not_finished")
            assert refusal(chair.post("/fork", {"index": 0, "seat": 0})) == (409, "not_finished")
            assert chair.post("/hint").status_code in (401, 403)
        for chair in chairs:
            for route in ("/study/best", "/study/play"):
                answer = chair.person.post(route, json={"position": chair.look()["view"]})
                assert refusal(answer) == (422, "bad_position")

    check(first)
    second, third = (Person(one_server).join(created, seat, f"B{seat}") for seat in (1, 2))
    check(first, second)
    for chair in (first, second, third):
        chair.offer("pause")
    check(first)
    accepted(third.post("/resign"))
    check(third)
    accepted(second.post("/resign"))
    position = accepted(stranger.call("GET", "/position"))["position"]
    assert "rng" in position
    assert accepted(stranger.call("GET", "/line"))["position"] == position
    assert refusal(stranger.call("GET", "/line", step=99)) == (422, "no_such_step")


def test_the_hall_studies_in_its_spare_time(in_hall):
    async def story(hall, _guest):
        assert hall.study_pool is not hall.bot_pool
        if sys.platform != "win32":
            assert await hall.study_pool.run("", os.nice, 0) == 19

    in_hall(story)


def test_analysis_holds_no_worker_of_the_tables_and_one_client_has_only_its_share(in_hall):
    state = warcourt.new_game("voltrine", seed=1)
    request = AskBestTurns(position=state.to_position())

    async def story(hall, _guest):
        tables = BotPool(1, 0.01)
        study, answered = tables.for_spare_time(), []

        async def ask(client):
            await analysing.best_turns(hall.ledger, study, request, client)
            answered.append(client)

        try:
            if sys.platform != "win32":
                assert await study.run("", os.nice, 0) == 19
            # This stands for a search that would outlast the test.
            endless = asyncio.create_task(study.run("slow", time.sleep, 1000))
            asking = [asyncio.create_task(ask("greedy")) for _ in range(MAX_QUEUED_JOBS)]
            modest = asyncio.create_task(ask("modest"))
            await asyncio.sleep(0)
            with pytest.raises(TooManyError):
                await ask("greedy")
            tables.check_room("greedy")
            turn = (bot_jobs.bot_turn, pack(state), "easy", 1)
            assert await tables.think("greedy", Urgency.PERSON_WAITS, "voltrine", "easy", *turn)
            assert answered == []
            for waiting in [*asking[4:], endless]:
                waiting.cancel()
            await asyncio.gather(modest, *asking[:4])
            assert answered == ["greedy", "modest", "greedy", "greedy", "greedy"]
        finally:
            tables.close()
            study.close()

    in_hall(story)
