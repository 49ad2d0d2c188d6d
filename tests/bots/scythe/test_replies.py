"""What a plan expects of a rival."""

from tests.bots.scythe.test_race import under_threat
from tests.games.scythe.positions import scene, seat
from warcourt.bots.scythe.search.replies import Replier
from warcourt.bots.scythe.value.judge import Judge, Mind, shipped_weights
from warcourt.games.scythe.components.board import HEX_NAMES

A_SEARCH = 10


def raiders_turn(**mine):
    raider = seat("saxony", character="E4", mechs={"speed": "E4"}, power=9, section="trade")
    rival = seat("nordic", **mine)
    return scene(raider, rival, resources={"E5": {"metal": 6}}, round=9).state


def answers(*worlds):
    """For each position in turn, the actions that one rival plays and the nodes that they cost."""
    mind, found = Mind(shipped_weights()), []
    replier = Replier(Judge(mind, worlds[0], worlds[0].player))
    for world in worlds:
        mind.nodes = 0
        found.append((replier.turn(world.clone()).actions(), mind.nodes))
    return found


def test_a_rival_repeats_its_answer_to_a_plan_that_does_not_touch_it():
    (first, searched), (second, repeated) = answers(raiders_turn(coins=3), raiders_turn(coins=6))
    assert first == second
    assert repeated < A_SEARCH < searched


def test_a_rival_thinks_again_when_a_plan_offers_it_loot():
    exposed = raiders_turn(workers=["E5", "B5"])
    _, (answer, nodes) = answers(raiders_turn(), exposed)
    assert nodes > A_SEARCH
    assert "to:E5" in map(exposed.action_name, answer)


def test_a_rival_thinks_again_when_a_plan_takes_an_encounter_near_it():
    taken = raiders_turn()
    taken.encounter_tokens &= ~(1 << HEX_NAMES.index("C2"))
    assert min(nodes for _, nodes in answers(taken, raiders_turn())) > A_SEARCH


def test_a_rival_that_could_end_the_game_always_thinks_again():
    game = under_threat(1)
    game.play("section:bolster end_turn")
    state = game.state
    (_, first), (_, second) = answers(state, state)
    assert min(first, second) > A_SEARCH
