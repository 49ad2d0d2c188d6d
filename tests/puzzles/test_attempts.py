"""Any sure win is accepted, and no lucky one."""

import pytest

import warcourt
from tests.games.scythe.positions import position, seat
from tests.games.voltrine.scenes import scene
from warcourt.core.errors import IllegalActionError
from warcourt.lab.puzzles.attempt import attempt_at

DEFENCELESS = {"bonus": 0, "tokens": 0, "decrees_used": ["peace_treaty"]}


def tried(start, actions):
    attempt = attempt_at(warcourt.from_position(start))
    return went_on(attempt, actions)


def went_on(attempt, actions):
    for name in actions.split():
        attempt = attempt.after(attempt.state.action_id(name))
    return attempt


def hidden_among(values, own, foe=None, **rest):
    """The enemy's only protagonist has the first of these values, and could have any of them."""
    start = scene(own, DEFENCELESS | {"court": str(values[0])} | (foe or {}), **rest)
    clues = "".join("*" if value in values else "." for value in range(1, 16))
    start["sides"][1]["court"][0]["clues"] = clues
    return start


def enemy_court(attempt):
    return attempt.state.view(0)["sides"][1]["court"][0]["value"]


@pytest.mark.parametrize(
    "line",
    [
        "conspire attack:backstage1:court1",
        "conspire craft:backstage1:poison+2 equip:poison+2:backstage2 attack:backstage2:court1",
        "draw conspire attack:backstage1:court1",
        "conspire spy:backstage2:hand attack:backstage1:court1",
    ],
)
def test_every_way_to_win_is_accepted(line):
    start = scene({"backstage": "8 6"}, DEFENCELESS | {"court": "7^", "hand": "1 2", "tokens": 3})
    assert tried(start, line).failure() is None


@pytest.mark.parametrize("values", [(3, 9), (9, 3)])
def test_a_guess_misses_whatever_the_card_was(values):
    start = hidden_among(values, {"backstage": "4 10"})
    guess = tried(start, "conspire attack:backstage1:court1")
    assert not guess.is_finished
    assert went_on(guess, "call_off").failure() == "missed"
    assert went_on(guess, "attack:backstage2:court1").failure() is None


def test_a_line_may_depend_on_what_a_token_shows():
    start = hidden_among((3, 9), {"court": "15", "backstage": "1^"}, gardens="4 10")
    looked = tried(start, "reveal_enemy:court1")
    fetch = f"redeploy:gardens{enemy_court(looked) + 1}:backstage2 done"
    assert went_on(looked, f"{fetch} conspire attack:backstage2:court1").failure() is None


@pytest.mark.parametrize(("gardens", "shown"), [("4", 9), ("10", 3)])
def test_a_token_shows_the_card_that_cannot_be_beaten(gardens, shown):
    start = hidden_among((3, 9), {"court": "15 13^"}, gardens=gardens)
    assert enemy_court(tried(start, "reveal_enemy:court1")) == shown


def test_a_draw_never_brings_the_card_that_was_needed():
    start = scene({"bonus": 1, "court": "3^"}, DEFENCELESS | {"court": "7^"}, deck="8 8 9")
    hand = tried(start, "draw").state.view(0)["sides"][0]["hand"]
    assert len(hand) == 3
    assert 8 not in [card["value"] for card in hand]


def test_total_war_that_empties_the_walls_is_answered_by_the_treaty():
    own = {"court": "1 3 15", "walls": "6", "backstage": "8 5"}
    start = scene(own, {"bonus": 0, "tokens": 0, "court": "7^", "walls": "4^", "backstage": "9"})
    attempt = tried(start, "total_war conspire spy:backstage2:hand call_off")
    assert attempt.failure() == "treaty"
    assert (
        tried(start, "conspire attack:backstage2:walls1 attack:backstage1:court1").failure() is None
    )


@pytest.mark.parametrize(("tokens", "failure"), [(0, None), (1, "luck")])
def test_a_win_is_luck_if_the_defenders_token_could_have_spoilt_it(tokens, failure):
    """To turn up its Soldier would end the dominance that lets a token show the target."""
    own = {"court": "15 13^", "backstage": "4", "reserve": ["disguise10"]}
    start = hidden_among((3, 9), own, {"tokens": tokens, "walls": "- 5!"})
    looked = tried(start, "conspire reveal_enemy:court1")
    arming = "" if enemy_court(looked) == 3 else "equip:disguise10:backstage1"
    won = went_on(looked, f"{arming} attack:backstage1:court1")
    assert (won.has_won, won.failure()) == (True, failure)


def test_a_needless_look_is_no_luck_however_many_tokens_could_have_spoilt_it():
    foe = {"court": "7^ 3 6", "walls": "- 2 5", "backstage": "9 11 14", "losses": 2, "tokens": 3}
    start = scene({"court": "15", "backstage": "8 13^ 1^"}, DEFENCELESS | foe)
    assert tried(start, "conspire reveal_enemy:court2 attack:backstage1:court1").failure() is None


def last_fight(**defender):
    """Saxony has five stars and is far ahead, with its character next to the enemy's character."""
    stars = ["upgrades", "workers", "popularity", "power"]
    return position(
        seat("saxony", character="D4", power=9, hand=[3, 4], coins=60, stars=[*stars, "combat"]),
        seat("rusviet", character="E4", **defender),
    )


@pytest.mark.parametrize(
    ("commitment", "failure"),
    [("dial:4 cards:4", None), ("dial:7 cards:3", None), ("dial:4 cards:3 end_turn", "combat")],
)
def test_a_combat_must_beat_the_best_card_that_the_defender_could_hold(commitment, failure):
    attack = "section:move top:move unit:character:D4 to:E4 done"
    assert tried(last_fight(power=3, hand=[2]), f"{attack} {commitment}").failure() == failure


def test_an_illegal_action_is_refused_with_its_cause_and_so_is_one_after_the_end():
    start = scene({"backstage": "8"}, DEFENCELESS | {"court": "7^"})
    with pytest.raises(IllegalActionError, match="attack:backstage1:court1"):
        tried(start, "attack:backstage1:court1")
    with pytest.raises(IllegalActionError, match="the attempt is over"):
        tried(start, "end_turn draw")
