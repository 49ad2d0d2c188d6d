"""The editor's routes: a whole errand, and what they refuse."""

import warcourt
from tests.server.clients import Person, accepted, refusal
from tests.study.editor.drafts import scythe


def test_a_draft_becomes_a_position_and_that_a_draft_again(one_server):
    person = Person(one_server)
    draft = accepted(person.post("/editor/new", json={"game": "scythe"}))["draft"]
    draft["seats"][1]["coins"] = 23
    checked = accepted(
        person.post("/editor/check", json={"game": "scythe", "draft": draft, "seed": 4})
    )
    assert warcourt.from_position(checked["position"]).view(0)["seats"][1]["coins"] == 23
    body = {"position": checked["position"], "seat": 0}
    again = accepted(person.post("/editor/from-position", json=body))["draft"]
    assert again["seats"][1] == draft["seats"][1]


def test_what_is_no_draft_is_refused_with_the_place(one_server):
    def check(draft, game="scythe"):
        return Person(one_server).post("/editor/check", json={"game": game, "draft": draft})

    draft = scythe()
    assert refusal(check(draft, "chess")) == (422, "bad_option")
    assert refusal(check(draft, "voltrine")) == (422, "bad_position")
    assert refusal(check(draft | {"options": draft["options"] | {"players": 6}})) == (
        422,
        "bad_option",
    )
    assert "draft.round: " in check(draft | {"round": "seven"}).json()["detail"]
    assert "needs a seat" in check(draft | {"seats": draft["seats"][:1]}).json()["detail"]
    assert refusal(check(draft | {"combat_discards": [2] * 40_000})) == (413, "too_large")
    assert len(accepted(check(draft | {"combat_discards": list(range(999))}))["problems"]) == 20
