"""A step tells twin games apart only by showing a card where a rule says so (V47-V51).

The laws let any step that blocks undo part twins, and twins are dealt to fit the clues. So neither
would notice a Draw, a miss or a Reorder that wrote a secret into the clues; this does.
"""

import random
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

import warcourt
from tests.games.voltrine.playouts import states
from tests.games.voltrine.twins import twin


def shown_fields(event, seat):
    """The fields in which a rule may show the seat something that it did not know."""
    match event:
        case {"kind": "started"}:
            return {"values", "seat"}
        case {"kind": "drew"} if event["seat"] == seat:
            return {"values"}
        case {"kind": "fought"} if event["outcome"] != "miss":
            return {"outcome", "target_value"}
        case (
            {"kind": "discarded" | "token" | "revealed"}
            | {"kind": "deployed", "up": True}
            | {"kind": "redeployed", "place": "gardens"}
        ):
            return {"value"}
    return set()


def backs(cards):
    """What a Reorder leaves in sight: which slots are filled, and with what equipment."""
    return [card and (card["mask"], card["poison"], card["disguise"]) for card in cards]


def lookalikes(state, name):
    """The actions that other seats must not be able to tell from this one, itself included."""
    kind, _, order = name.partition(":")
    names = [n for n in map(state.action_name, state.legal_actions()) if n.startswith(f"{kind}:")]
    if kind == "pick":
        return names
    if not kind.startswith("arrange_"):
        return [name]
    zone = backs(state.view(None)["sides"][state.player][kind.removeprefix("arrange_")])
    return [
        n for n in names if [zone[int(s) - 1] for s in n[-3:]] == [zone[int(s) - 1] for s in order]
    ]


def shuffles_in_sight(state, seat):
    """Whether the seat can see how a Reorder shuffles the decider's hand or Backstage."""
    side = state.view(None)["sides"][state.player]
    equipped = any(any(back) for back in backs(side["hand"] + side["backstage"]) if back)
    return seat == state.player or equipped


def outcome(state, name, seat):
    after, log = state.clone(), []
    blocked = after.apply(after.action_id(name), log)
    known = [after.view(seat), after.legal_actions() if after.player == seat else None]
    return blocked, [event.heard_by(seat) for event in log], known


def compare(state, name, seat, chooser):
    """Take one step in a game and in a twin. Returns the events heard, if they were alike."""
    position = state.to_position()
    edited = twin(position, seat, chooser)
    if name.startswith("arrange_court") and shuffles_in_sight(state, seat):
        edited["rng"] = position["rng"]
    other = warcourt.from_position(edited)
    twin_name = name if seat == state.player else chooser.choice(lookalikes(state, name))
    if seat != state.player and other.action_id(twin_name) not in other.legal_actions():
        assert other.explain(other.action_id(twin_name))["refusal"] == "in_band"
        return []
    blocked, heard, known = outcome(state, name, seat)
    twin_blocked, twin_heard, twin_known = outcome(other, twin_name, seat)
    assert blocked == twin_blocked
    if heard == twin_heard:
        assert known == twin_known
        return heard
    assert blocked
    one, another = next(pair for pair in zip(heard, twin_heard, strict=False) if pair[0] != pair[1])
    assert one["kind"] == another["kind"]
    differing = {field for field in one if one[field] != another[field]}
    assert differing <= shown_fields(one, seat) | shown_fields(another, seat)
    return []


def test_only_a_card_that_a_rule_shows_parts_twins():
    alike = Counter()

    @settings(max_examples=30)
    @given(st.integers(0, 2**32))
    def check(seed):
        chooser, tried = random.Random(seed), Counter()
        for state in states(seed):
            kinds = {}
            for name in map(state.action_name, state.legal_actions()):
                kinds.setdefault(name.partition(":")[0], []).append(name)
            for kind, names in kinds.items():
                # Ever more rarely, so that scarce kinds of action get their share.
                if chooser.random() * (1 + tried[kind] ** 3) < 1:
                    tried[kind] += 1
                    seat = chooser.choice([0, 1, None])
                    for event in compare(state, chooser.choice(names), seat, chooser):
                        alike[event.get("zone") or event.get("outcome") or event["kind"]] += 1

    check()
    # Twins that always parted would prove nothing.
    hiding = ["picked", "drew", "deployed", "redeployed", "court", "walls", "hero", "miss"]
    assert [kind for kind in hiding if alike[kind] < 3] == []
