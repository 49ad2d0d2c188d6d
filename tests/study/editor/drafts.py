"""Drafts for the tests, through the same door as the routes."""

import warcourt
from warcourt.hall.study import editing
from warcourt.hall.wire.editing import DraftOfPosition, DraftToCheck, NewDraft


def fresh(game, keeping=None, **options):
    return editing.new_draft(NewDraft(game=game, options=options, keeping=keeping))["draft"]


def drafted(state, seat):
    return editing.draft_of(DraftOfPosition(position=state.to_position(), seat=seat))["draft"]


def checked(draft, seed=0):
    game = "scythe" if "seats" in draft else "voltrine"
    return editing.check(DraftToCheck(game=game, draft=draft, seed=seed))


def state_of(draft, seed=0):
    answer = checked(draft, seed)
    assert answer["problems"] == []
    return warcourt.from_position(answer["position"])


def scythe(**options):
    """Nordic on A5 with workers on B5 and B6, against Rusviet on D8."""
    pairs = {"factions": ["nordic", "rusviet"], "mats": ["industrial", "patriotic"]}
    return fresh("scythe", **pairs | options)


def card(value=None, **fields):
    plain = {"up": False, "seen": False, "poison": 0, "disguise": None, "mask": False}
    return {"value": value, "ruled_out": [], **plain, **fields}
