"""Saved studies, and study files."""

import json

import pytest

from tests.server.clients import PASSWORD, Person, accepted, refusal
from tests.study.lines import GAMES, small_study
from warcourt.hall.study import shelf
from warcourt.hall.wire.analysis import MAX_STUDY_BYTES, NewStudy, Study
from warcourt.hall.wire.errors import TooManyError

STUDY = small_study()


def save(person, study=STUDY, **fields):
    return accepted(person.post("/studies", json={"study": study, **fields}))


def test_an_owner_saves_lists_renames_and_deletes_and_others_only_read(server):
    owner, other = Person(server), Person(server)
    saved = save(owner)
    address = f"/studies/{saved['id']}"
    assert accepted(owner.get(address)) == saved | {"mine": True, "study": STUDY}
    assert accepted(other.get(address)) == saved | {"mine": False, "study": STUDY}
    assert (accepted(owner.get("/studies")), accepted(other.get("/studies"))) == ([saved], [])

    assert refusal(other.delete(address)) == (401, "no_session")
    assert save(other)["id"] != saved["id"]
    for answer in (
        other.delete(address),
        other.put(address, json={"study": STUDY, "revision": 1}),
        other.put(f"{address}/title", json={"title": "Mine"}),
    ):
        assert refusal(answer) == (403, "not_your_study")

    accepted(owner.put(f"{address}/title", json={"title": " Three  ways "}))
    assert accepted(other.get(address))["study"] == STUDY | {"title": "Three ways"}
    accepted(owner.delete(address))
    assert refusal(other.get(address)) == (404, "no_study")
    assert accepted(owner.get("/studies")) == []


def test_a_save_can_be_sent_again_and_overwrites_no_other(person):
    saved = save(person, key="k")
    assert [one["id"] for one in [save(person, key="k"), *accepted(person.get("/studies"))]] == [
        saved["id"]
    ] * 2

    def change(note, revision):
        body = {"study": STUDY | {"note": note}, "revision": revision}
        return person.put(f"/studies/{saved['id']}", json=body)

    assert [accepted(change("one", 2))["revision"] for _ in range(2)] == [3, 3]
    assert refusal(change("two", 2)) == (409, "study_changed")
    assert accepted(person.get(f"/studies/{saved['id']}"))["study"]["note"] == "one"


def test_studies_follow_a_guest_to_an_account_and_go_with_it(one_server, person):
    member, saved = Person(one_server).sign_up(), save(person)
    accepted(person.sign_in(member.name))
    assert accepted(member.get("/studies")) == [saved]
    (row,) = accepted(member.get("/me/data"))["rows"]["studies"]
    assert row["document"] | {"title": row["title"]} == STUDY
    accepted(member.request("DELETE", "/me", json={"password": PASSWORD}))
    assert refusal(Person(one_server).get(f"/studies/{saved['id']}")) == (404, "no_study")


def test_a_user_has_only_so_many(in_hall, monkeypatch):
    monkeypatch.setattr(shelf, "MAX_STUDIES", 2)

    async def story(hall, guest):
        for key in "abb":
            await shelf.create(hall.ledger, NewStudy(study=Study(**STUDY), key=key), guest)
        with pytest.raises(TooManyError, match="2 studies"):
            await shelf.create(hall.ledger, NewStudy(study=Study(**STUDY)), guest)

    in_hall(story)


@pytest.mark.parametrize("game", GAMES)
def test_a_file_opens_however_an_editor_saved_it(person, game):
    study = small_study(game)
    text = json.dumps(study, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        opened = accepted(person.post("/studies/file", content=text.encode(encoding)))
        assert Study(**opened) == Study(**study)


def test_a_bad_file_is_refused_with_its_cause(person):
    first, second, _ = STUDY["turns"]

    def edited(**fields):
        return json.dumps(STUDY | fields).encode()

    both = first | {"actions": first["actions"] + second["actions"]}
    for data, code, cause in [
        (b"", "study_foreign", "not a Warcourt study"),
        (edited(format="warcourt-record"), "study_foreign", "not a Warcourt study"),
        (edited()[:300], "study_damaged", "not valid JSON"),
        (json.dumps(STUDY, ensure_ascii=False).encode("cp1252"), "study_encoding", "UTF-8"),
        (edited(version=2, more=1), "study_newer", "upgrade"),
        (edited(note="a\0"), "study_damaged", "note: Value error, the control character U+0000"),
        (edited(turns=[second]), "study_damaged", "turns.0 must follow an earlier turn"),
        (edited(turns=[both]), "study_damaged", "turns.0 holds more than one turn"),
        (
            edited(turns=[first | {"actions": ["end_turn"]}]),
            "study_damaged",
            "'end_turn' is illegal",
        ),
        (edited(position={"game": "scythe"}), "bad_position", "position"),
        (b" " * (MAX_STUDY_BYTES + 1), "too_large", "256 KB"),
    ]:
        problem = person.post("/studies/file", content=data).json()
        assert (problem["code"], cause in problem["detail"]) == (code, True), problem
