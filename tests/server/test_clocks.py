"""The server keeps time by itself."""

from tests.server.clients import Person, frame_where, online_pair, play_on, skip_time

BUDGET = {"kind": "budget", "seconds": 600, "increment": 30}


def test_a_clock_starts_when_the_table_is_full(one_server):
    created, (host, _) = Person(one_server).open(seats=["human", "open"], clock=BUDGET)
    assert host.look()["clock"] == {**BUDGET, "remaining": [600, 600], "running": None}
    assert Person(one_server).join(created).look()["clock"]["running"] == 0


def test_running_out_loses_a_duel_with_nobody_asking(server):
    _, guest = online_pair(server, clock=BUDGET)
    with guest.socket(since=0) as socket:
        skip_time(server, 601)
        ended = frame_where(socket, lambda frame: frame["result"])
    assert ended["result"]["winners"] == [1]
    assert {"kind": "forfeit", "seat": 0, "reason": "timeout", "seq": 1} in ended["events"]
    assert ended["clock"]["remaining"] == [0, 600]


def test_running_out_among_three_ranks_last_and_a_bot_plays_on(one_server):
    clock, options = {"kind": "days", "days": 1}, {"max_rounds": 2}
    _, chairs = Person(one_server).open("scythe", ["human"] * 3, clock=clock, options=options)
    late = chairs[0].look()["player"]
    skip_time(one_server, 86_401)
    chairs[0].wait_for(lambda table: table["seats"][late]["forfeited"])
    chairs[late] = None
    assert play_on(chairs)["result"]["ranks"][late] == 3
