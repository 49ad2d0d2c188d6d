from tests.events.clubs import result_of
from tests.server.clients import accepted, refusal


def counted(person, result):
    games = accepted(person.get(f"/profiles/{person.name}"))["results"]
    return [(one["rank"], one["score"], one["picks"]) for one in games if one["id"] == result["id"]]


def test_a_result_counts_once_another_player_has_confirmed_it(club):
    ana, bea, stranger, *_ = club.members
    body = result_of(ana, None, bea, game="scythe", key="first")
    body["players"][0] |= {"score": 71, "picks": {"factions": "albion"}}
    assert refusal(stranger.post("/results", json=body)) == (403, "not_your_game")
    result = accepted(ana.post("/results", json=body))
    assert accepted(ana.post("/results", json=body)) == result
    path = f"/results/{result['id']}"
    for person in (ana, stranger):
        assert refusal(person.post(f"{path}/confirm")) == (403, "cannot_confirm")
    for person in (bea, club.organiser):
        assert refusal(person.post("/results", json=body)) == (409, "entered_already")
    assert counted(ana, result) == []
    assert accepted(bea.get("/results"))[0]["can_confirm"]

    for _ in range(2):
        assert accepted(bea.post(f"{path}/confirm"))["confirmed"]
    assert counted(ana, result) == [(1, 71, {"factions": "albion"})]
    assert counted(bea, result) == [(3, None, {})]
    records = accepted(ana.get(f"/profiles/{ana.name}"))["records"]
    picks = next(record["picks"] for record in records if record["game"] == "scythe")
    assert {"option": "factions", "value": "albion", "games": 1, "wins": 1} in picks

    assert refusal(bea.delete(path)) == (403, "cannot_remove")
    accepted(club.organiser.delete(path))
    assert counted(ana, result) == []


def test_an_organiser_needs_a_second_word_only_for_their_own_game(club):
    organiser, (ana, bea, *_) = club.organiser, club.members
    assert accepted(organiser.post("/results", json=result_of(ana, bea)))["confirmed"]
    own = accepted(organiser.post("/results", json=result_of(organiser, bea)))
    assert refusal(organiser.post(f"/results/{own['id']}/confirm")) == (403, "cannot_confirm")
    accepted(bea.delete(f"/results/{own['id']}"))
    assert refusal(bea.post(f"/results/{own['id']}/confirm")) == (404, "no_result")


def test_a_result_that_cannot_be_is_refused(club):
    ana, bea, cal, *_ = club.members
    twins = result_of(ana, bea, game="scythe")
    for player in twins["players"]:
        player["picks"] = {"factions": "nordic"}
    bodies = [
        (result_of(ana, ana), "bad_players"),
        (result_of(ana, bea, cal), "seat_count"),
        (result_of(ana, bea, played_at=7e9), "played_in_future"),
        (twins, "bad_pick"),
        (twins | {"game": "voltrine"}, "bad_pick"),
    ]
    for body, code in bodies:
        assert refusal(ana.post("/results", json=body)) == (422, code)


def test_in_an_event_it_takes_the_place_of_the_online_game(club):
    event = club.event(4, rounds=2)
    (ana, bea), (chair, _) = event.players(), event.chairs()
    pairing = {"event": event.id, "round": 1, "number": 1}
    wrong = ana.post("/results", json=result_of(ana, event.players(2)[0], pairing=pairing))
    assert refusal(wrong) == (422, "other_players")

    claim = accepted(ana.post("/results", json=result_of(ana, bea, pairing=pairing)))
    result = accepted(bea.post("/results", json=result_of(bea, ana, pairing=pairing)))
    assert refusal(bea.post(f"/results/{claim['id']}/confirm")) == (404, "no_result")
    assert (chair.look()["status"], event.points()[bea.name]) == ("playing", 0)
    # Entering the same result is a way of confirming it.
    assert accepted(ana.post("/results", json=result_of(bea, ana, pairing=pairing)))["confirmed"]
    assert (chair.look()["status"], event.points()[bea.name]) == ("aborted", 1)
    assert event.pairings()[0]["outcome"] == "reported"

    again = ana.post("/results", json=result_of(ana, bea, pairing=pairing))
    assert refusal(again) == (409, "has_result")
    accepted(event.referee("PUT", "result", {"places": [1, 2]}))
    assert (event.points()[bea.name], counted(bea, result)) == (0, [(2, None, {})])


def test_a_game_that_ends_online_drops_a_result_that_was_only_claimed(club):
    event = club.event(2)
    (ana, bea), (chair, _) = event.players(), event.chairs()
    pairing = {"event": event.id, "round": 1, "number": 1}
    claim = accepted(ana.post("/results", json=result_of(ana, bea, pairing=pairing)))
    accepted(chair.post("/resign"))
    assert refusal(bea.post(f"/results/{claim['id']}/confirm")) == (404, "no_result")
    assert event.points() == {bea.name: 1, ana.name: 0}
