"""Figures over whole deals. The games of a deal share its luck, which their mean cancels."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from warcourt.core.events import Json
from warcourt.lab.intervals import mean_interval

# The outcomes of one deal, one for each rotation of the seats.
Deal = Sequence[Json]


def whole_deals(outcomes: Iterable[Json], rotations: int) -> list[Deal]:
    deals: dict[int, list[Json]] = {}
    for outcome in outcomes:
        deals.setdefault(outcome["index"] // rotations, []).append(outcome)
    return [deal for deal in deals.values() if len(deal) == rotations]


def wins_of(bot: str, deal: Deal) -> float:
    """The share of the deal's games that the bot won."""
    return fmean(sum(_by_side(bot, outcome, "shares")[0]) for outcome in deal)


def margin_of(bot: str, deal: Deal) -> float | None:
    """The mean score of the bot's seats less that of the others, if it met any other."""
    sides = [_by_side(bot, outcome, "scores") for outcome in deal]
    margins = [fmean(own) - fmean(others) for own, others in sides if own and others]
    return fmean(margins) if margins else None


def has_forfeited(bot: str, deal: Deal) -> bool:
    return any(game["bots"][foul["seat"]] == bot for game in deal for foul in game["forfeits"])


def margin_fields(bot: str, deals: Iterable[Deal]) -> Json:
    margins = [margin for deal in deals if (margin := margin_of(bot, deal)) is not None]
    return dict(zip(("margin", "margin_low", "margin_high"), mean_interval(margins), strict=True))


def _by_side(bot: str, outcome: Json, field: str) -> tuple[list[float], list[float]]:
    seats = list(zip(outcome["bots"], outcome[field], strict=True))
    return [x for name, x in seats if name == bot], [x for name, x in seats if name != bot]
