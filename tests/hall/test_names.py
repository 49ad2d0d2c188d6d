"""Names in any script, and none that passes for another."""

from dataclasses import replace

import pytest
from sqlalchemy import insert

from warcourt.hall.people import accounts
from warcourt.hall.play import opening, seating
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import ConflictError, InvalidError, TooManyError, UnidentifiedError
from warcourt.hall.wire.requests import NewTable, TakeSeat, plain_text
from warcourt.store import schema, users
from warcourt.store.names import looks_of, name_key

PASSWORD = "a long password"
CYRILLIC_A, FILLER = "\u0410", "\u3164"
LIKE_ALICE = [f"{CYRILLIC_A}lice", f"{CYRILLIC_A}LICE", "AIice", "A1ice", "\uff21lice", "ÁLICE"]


@pytest.mark.parametrize(
    "name", ["राहुल", "น้อง", "李明", "שלום", "Zoë", "José_2", "Ольга", "علی\u200cرض\u0627", "தமிழ்"]
)
def test_a_name_may_be_in_any_script(name):
    assert accounts.account_name(name) == name


@pytest.mark.parametrize(
    "name", [f"Alice{FILLER}", FILLER * 2, "Al\u200dice", "Alice\ufe0f", "\u0301a", "a", "a<b", ""]
)
def test_nothing_unseen_or_odd_is_in_a_name(name):
    with pytest.raises(InvalidError):
        accounts.account_name(name)


@pytest.mark.parametrize("text", [FILLER, "\u115f\u1160", "\u2800 \u2800", "\ufe0f", "\u034f"])
def test_text_that_shows_nothing_is_blank(text):
    with pytest.raises(ValueError, match="blank"):
        plain_text(text)


@pytest.mark.parametrize(("one", "other"), [("Lia", "Ila"), ("Ana", "Anna"), ("राहुल", "राहल")])
def test_names_that_look_different_are_different(one, other):
    assert not looks_of(one) & looks_of(other)


def test_nobody_signs_up_or_sits_down_as_a_member(in_each_hall):
    async def story(hall, guest):
        token = (await hall.accounts.sign_up(Caller(), "Alice", PASSWORD, ""))["token"]
        alice = await hall.accounts.identify("", token, None, None)
        table = {"game": "voltrine", "seats": ["human", "open"], "public": True}
        hers = await opening.create(hall.ledger, NewTable(**table, names=["alice"]), alice)
        for name in LIKE_ALICE[:3]:
            with pytest.raises(ConflictError, match="is taken"):
                await hall.accounts.sign_up(Caller(), name, PASSWORD, "")
        for name in ("Alice", f"Alice{FILLER}", *LIKE_ALICE):
            with pytest.raises(ConflictError, match="member's name"):
                await seating.join(hall.ledger, hers["id"], guest, TakeSeat(name=name))
            with pytest.raises(ConflictError, match="member's name"):
                await opening.create(hall.ledger, NewTable(**table, names=[name]), guest)
        await seating.join(hall.ledger, hers["id"], guest, TakeSeat(name="Alicia"))
        at_one_screen = NewTable(game="voltrine", seats=["human"] * 2, names=["Alice"])
        await opening.create(hall.ledger, at_one_screen, guest)

    in_each_hall(story)


def test_older_accounts_that_look_alike_all_sign_in(in_hall):
    names = ["Alice", f"Alice{FILLER}", f"{CYRILLIC_A}lice", FILLER * 2]

    async def story(hall, _guest):
        shared = {"password_hash": await accounts.hash_password(PASSWORD), "banned": False}
        rows = [
            {"id": name, "name": name, "name_key": name_key(name), "created_at": 0, **shared}
            for name in names
        ]
        await hall.database.write(lambda link: link.execute(insert(schema.users), rows))
        await hall.database.write(users.reserve_all_looks)
        for name in names:
            assert (await hall.accounts.sign_in(Caller(), name, PASSWORD, ""))["account"] == name

    in_hall(story)


def test_guesses_from_elsewhere_never_lock_the_owner_out(in_hall, monkeypatch):
    async def matches(password, _account):
        return password == PASSWORD

    monkeypatch.setattr(accounts, "_matches", matches)

    async def story(hall, guest):
        await hall.accounts.sign_up(Caller(), "Alice", PASSWORD, "")
        hall.quotas.rates.enabled = True

        async def guesses_allowed(client):
            for count in range(20):
                with pytest.raises((UnidentifiedError, TooManyError)) as refused:
                    await hall.accounts.sign_in(Caller(client), "Alice", "a guess", "")
                if refused.type is TooManyError:
                    return count
            return None

        assert [await guesses_allowed(f"{n}") for n in range(7)] == [10] * 5 + [1, 1]
        await hall.accounts.sign_in(replace(guest, client="home"), "Alice", PASSWORD, "")

    in_hall(story)
