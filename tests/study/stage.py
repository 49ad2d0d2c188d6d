"""For the fuzzer: a request that is right in every part, for each route of the study room."""

import warcourt
from tests.study.test_score_pad import pad

OPENING = {"game": "scythe", "row": "nordic", "column": "industrial"}


def request_for(server, member, name):
    """None for a route that needs nothing of ours."""
    state = warcourt.new_game("voltrine", seed=1)
    position, action = state.to_position(), state.action_name(state.legal_actions()[0])
    return {
        "deal_position": {"body": {"game": "voltrine"}},
        "add_up_score": {"body": {"game": "scythe", "pad": pad({"coins": 21}, {})}},
        "play_on": {"body": {"position": position, "actions": [action]}},
        "explain_at_position": {"body": {"position": position, "action": action}},
        "opening_lines": {"path": OPENING},
        "practise_opening": {"path": OPENING, "body": {"actions": ["section:move", "end_turn"]}},
    }.get(name)
