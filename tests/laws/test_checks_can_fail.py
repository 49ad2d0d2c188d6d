from random import Random

import pytest

from tests.laws import broken_games as broken
from warcourt.lab.laws import LawError, check_game, check_playthrough, check_twins


def test_the_game_that_the_others_break_is_sound():
    check_game(broken.game_of(broken.Sound))


@pytest.mark.parametrize(
    ("flawed", "law", "complaint"),
    [
        (broken.DealsFromAGlobalCounter, 1, "one seed dealt two games"),
        (broken.NeverEnds, 2, "not over after its limit of 12 decisions"),
        (broken.HasADeadEnd, 2, r"legal actions are \[\]"),
        (broken.ListsOutOfOrder, 2, "not ascending"),
        (broken.ListsWhatItRefuses, 2, "the listed action"),
        (broken.CanPassForEver, 2, "can repeat for ever"),
        (broken.TakesAnyInteger, 2, "not listed, and is not refused"),
        (broken.ChangesWhenItRefuses, 2, "a refused action changed the state: undealt.0"),
        (broken.GivesNoWarningOfUndo, 2, "does not warn"),
        (broken.IgnoresForfeits, 2, "goes on with one seat left"),
        (broken.SharesHandsWithItsClones, 3, "playing a clone changed the original"),
        (broken.PicklesWithoutTheTrick, 3, "pickle gives another position"),
        (broken.KeepsMemoryOutOfItsPosition, 3, "from_position tells other events"),
        (broken.RedealsTheSeatsOwnHand, 4, "a sample looks different to seat"),
        (broken.ObservesASecret, 4, "observed differently"),
        (broken.ExplainsWithASecret, 4, "explains 'play:"),
        (broken.SamplesTheTruth, 5, "holds more than its view does"),
        (broken.SamplesOneWorldOnly, 5, "every sample for seat . has the same hands"),
    ],
)
def test_a_flaw_breaks_its_law(flawed, law, complaint):
    with pytest.raises(LawError, match=complaint) as caught:
        check_game(broken.game_of(flawed), examine=13)
    assert caught.value.law == law


@pytest.mark.parametrize(
    ("flawed", "complaint"),
    [
        (broken.PlaysDifferentlyWithALog, "law 1: the same seed and actions end in another"),
        (broken.LosesACard, "law 6: components appeared or vanished"),
    ],
)
def test_some_flaws_show_with_no_decision_examined(flawed, complaint):
    with pytest.raises(LawError, match=complaint) as caught:
        check_playthrough(broken.game_of(flawed), {"players": 2}, 5, examine=0)
    assert "at decision 8 (tricks with {'players': 2}, seed 5, played by random)" in str(
        caught.value
    )


def test_a_loop_is_found_long_before_a_huge_limit():
    game = broken.game_of(broken.NeverEnds)
    game.max_decisions = 10**9
    with pytest.raises(LawError, match="law 2: play goes round in a loop"):
        check_playthrough(game, {}, 0)


def twins_of(state_class):
    """The second seat holds 8 in one twin and 9 in the other."""
    game = broken.game_of(state_class)
    position = game.start(0, {"players": 2}).to_position()
    return [
        game.from_position(
            position
            | {"hands": [[1, 2, 3, 4], [5, 6, 7, held]], "undealt": [spare, *range(10, 15)]}
        )
        for held, spare in ((8, 9), (9, 8))
    ]


def test_sound_twins_go_on_until_the_secret_must_be_played():
    assert check_twins(*twins_of(broken.Sound), 0, Random(0)) == 6


@pytest.mark.parametrize(
    ("flawed", "complaint"),
    [
        (broken.ShowsASecret, "twins differ for seat 0: view.lowest is 9, not 8"),
        (broken.ObservesASecret, "twins differ for seat 0: observation.0"),
        (broken.TellsASecret, "tell seat 0 a secret"),
        (broken.RefusesWithASecret, "twins answer differently: play:[89].reason"),
        (broken.RaisesASecret, "twins answer differently: play:[89].error"),
    ],
)
def test_twins_show_a_leak(flawed, complaint):
    with pytest.raises(LawError, match=complaint):
        check_twins(*twins_of(flawed), 0, Random(0))


def test_twins_show_a_sealed_action_that_is_not():
    with pytest.raises(LawError, match="tell seat None a secret"):
        check_twins(*twins_of(broken.Sound), None, Random(0), sealed=["play:"])
