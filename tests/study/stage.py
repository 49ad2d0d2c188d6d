"""For the fuzzer: a request that is right in every part, for each route of the study room."""

import orjson

import warcourt
from tests.server.clients import accepted
from tests.study.editor.drafts import scythe
from tests.study.test_score_pad import pad
from warcourt.lab.puzzles.shipped import of_the_day

OPENING = {"game": "scythe", "row": "nordic", "column": "industrial"}


def request_for(server, member, name):
    """None for a route that needs nothing of ours."""
    state = warcourt.new_game("voltrine", seed=1)
    position, action = state.to_position(), state.action_name(state.legal_actions()[0])
    turns = [{"after": None, "actions": [action]}]
    study = {"format": "warcourt-study", "version": 1, "title": "A", "position": position}
    study |= {"turns": turns}
    bodies = {"change_study": {"study": study, "revision": 1}, "rename_study": {"title": "B"}}
    if name in (*bodies, "open_study", "delete_study"):
        saved = accepted(member.post("/studies", json={"study": study}))
        return {"path": {"study_id": saved["id"]}} | (
            {"body": bodies[name]} if name in bodies else {}
        )
    puzzle = of_the_day("voltrine", 0)
    at_puzzle = {"path": {"game": "voltrine", "puzzle_id": puzzle.id}}
    return {
        "play_puzzle": at_puzzle | {"body": {"actions": puzzle.solution}},
        "explain_in_puzzle": at_puzzle | {"body": {"action": "conspire"}},
        "help_with_puzzle": at_puzzle | {"body": {"extent": "hint"}},
        "best_turns": {"body": {"position": position}},
        "tell_line": {"body": {"position": position, "turns": [[action]]}},
        "save_study": {"body": {"study": study}},
        "read_study_file": {"body": orjson.dumps(study)},
        "deal_position": {"body": {"game": "voltrine"}},
        "add_up_score": {"body": {"game": "scythe", "pad": pad({"coins": 21}, {})}},
        "play_on": {"body": {"position": position, "actions": [action]}},
        "explain_at_position": {"body": {"position": position, "action": action}},
        "opening_lines": {"path": OPENING},
        "practise_opening": {"path": OPENING, "body": {"actions": ["section:move", "end_turn"]}},
        "new_draft": {"body": {"game": "scythe", "keeping": scythe()}},
        "draft_of_position": {"body": {"position": position, "seat": 0}},
        "check_draft": {"body": {"game": "scythe", "draft": scythe()}},
    }.get(name)
