"""The kinds of decision that a seat can be asked. Their numbers mean nothing."""

from typing import Final

from mypy_extensions import i64

Decision = i64

PICKING: Final = 0
IN_TURN: Final = 1
DEPLOYING: Final = 2
REDEPLOYING: Final = 3
ARRANGING_WALLS: Final = 4
ARRANGING_COURT: Final = 5
REACTING: Final = 6
SPENDING: Final = 7
INTERCEPTING: Final = 8
WAR_VICTIM: Final = 9
HERO_VICTIM: Final = 10
DISCARDING: Final = 11
OVER: Final = 12
# While a step is played: unless the step asks something, the turn or conspiracy resumes.
ANSWERED: Final = -1

DECISION_NAMES: Final[dict[int, str]] = {
    PICKING: "pick",
    IN_TURN: "turn",
    DEPLOYING: "deploy",
    REDEPLOYING: "redeploy",
    ARRANGING_WALLS: "arrange_walls",
    ARRANGING_COURT: "arrange_court",
    REACTING: "react",
    SPENDING: "spend",
    INTERCEPTING: "intercept",
    WAR_VICTIM: "war_victim",
    HERO_VICTIM: "hero_victim",
    DISCARDING: "discard",
    OVER: "over",
}
