"""Real positions survive the editor, and any draft is refused clearly or can be played on."""

import copy
from functools import cache
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

import warcourt
from tests.study.editor.drafts import checked, drafted, state_of
from warcourt.core.errors import OptionError, PositionError
from warcourt.games.scythe.rules.sampling import known_cards

GAMES = ["scythe", "voltrine"]


@cache
def turn_starts(name, deal=0):
    """From a game of each variant, played by `easy` with a random action now and then."""
    found, random = [], Random(deal)
    for seed, options in enumerate(warcourt.game(name).variants):
        state = warcourt.new_game(name, seed=seed + 100 * deal, **options)
        bot = warcourt.make_bot("easy")
        while not state.is_over and state.round < 25:
            events = []
            is_random = random.random() < 0.1
            sample = state.sample(state.player, len(found))
            state.apply(
                random.choice(state.legal_actions()) if is_random else bot.choose(sample), events
            )
            if events and events[-1].kind == "turn" and not state.is_over:
                found.append(state.clone())
    return found


def scythe_sight(state, seat):
    """How the pairs were come by, and what the others know, are no part of a draft."""
    view = state.view(seat)
    for key in ("factions", "mats", "bidding"):
        del view["options"][key]
    for key in ("sealed_bids", "peek"):
        view.pop(key, None)
    view.get("automa", {}).pop("card", None)
    for entry, holder in zip(view["seats"], state.seats, strict=True):
        entry["scouted"] = known_cards(state, seat, holder)
    return view


def voltrine_sight(state, seat):
    """The notebook is compared, and not the text of the clues behind it."""
    view = state.view(seat)
    del view["deck_clues"]
    for side in view["sides"]:
        for card in (
            *side["hand"],
            *side["court"],
            *side["walls"],
            *side["backstage"],
            side["hero"],
        ):
            (card or {}).pop("clues", None)
    return view


def survives(state, seat, seed):
    sight = {"scythe": scythe_sight, "voltrine": voltrine_sight}[state.game_name]
    draft = drafted(state, seat)
    assert draft == drafted(state.sample(seat, seed), seat), "the draft holds a secret"
    again = state_of(draft, seed)
    assert sight(again, seat) == sight(state, seat)
    assert seat != state.player or again.legal_actions() == state.legal_actions()
    assert checked(draft)["notes"] == []


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=70, phases=[Phase.generate])
@given(data=st.data(), seed=st.integers(0, 2**40))
def test_the_start_of_a_real_turn_survives_as_a_seat_sees_it(name, data, seed):
    state = data.draw(st.sampled_from(turn_starts(name)))
    automatic = warcourt.game(name).automatic_seats(state.to_position()["options"])
    seat = data.draw(st.sampled_from([s for s in range(state.players) if s not in automatic]))
    survives(state, seat, seed)


def places_in(value):
    """Each (container, key) of a JSON value."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def spoil(draft, donor, random):
    """Give one field a value that another draft has somewhere, or stretch or shorten it."""
    fields = [(box, key) for box, key in places_in(draft) if box is not draft["options"]]
    box, key = random.choice(fields)
    value = box[key]
    if isinstance(value, list) and value and random.random() < 0.7:
        box[key] = value[1:] if random.random() < 0.4 else [*value, copy.deepcopy(value[0])]
    elif isinstance(value, bool):
        box[key] = not value
    elif isinstance(value, int):
        box[key] = random.choice([value + 1, value - 1, 0, 3, 16, 18, None, 2**62, -(2**62)])
    else:
        by_name = isinstance(key, str) and not isinstance(value, str)
        alike = [
            other[at]
            for other, at in places_in(donor)
            if (at == key if by_name else type(other[at]) is type(value) or value is None)
        ]
        box[key] = copy.deepcopy(random.choice(alike or [None]))


def is_refused_or_plays(name, random):
    """Returns the codes of its problems."""
    state, other = (random.choice(turn_starts(name)) for _ in range(2))
    draft = drafted(state, random.choice([None, state.player]))
    donor = drafted(other, None)
    for _ in range(random.randint(1, 3)):
        spoil(draft, donor, random)
    try:
        answer = checked(draft, random.getrandbits(32))
    except (OptionError, PositionError) as error:
        # The position's own reader must never be the one to refuse: its words are for programs.
        assert str(error).startswith(("draft", "option")), error  # noqa: PT017
        return []
    finding_shape(name).validate_python([*answer["problems"], *answer["notes"]], strict=True)
    assert (answer["position"] is None) == bool(answer["problems"])
    if answer["position"]:
        state = warcourt.from_position(answer["position"])
        assert not state.is_over
        assert state.player == draft["active"]
        for _ in range(40):
            if not state.is_over:
                state = state.sample(state.player, 0)
                state.apply(random.choice(state.legal_actions()))
        warcourt.from_view(warcourt.from_position(state.to_position()).view(0), 0)
    return [problem["code"] for problem in answer["problems"]]


@cache
def finding_shape(name):
    finding = warcourt.game(name).shapes["Finding"]
    return TypeAdapter(list[finding])


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=100, phases=[Phase.generate])
@given(random=st.randoms(use_true_random=True))
def test_any_draft_is_refused_clearly_or_can_be_played_on(name, random):
    is_refused_or_plays(name, random)


@pytest.mark.parametrize("name", GAMES)
def test_a_position_in_the_middle_of_anything_makes_a_draft(name):
    game, random = warcourt.game(name), Random(0)
    for options in game.variants[2::5]:
        state = warcourt.new_game(name, seed=1, **options)
        for step in range(200):
            if step % 10 == 0 or state.is_over:
                assert checked(drafted(state, step % state.players))["outline"]
            if state.is_over:
                break
            state.apply(random.choice(state.legal_actions()))
