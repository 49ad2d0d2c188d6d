"""How a password is kept, and what lands while one is being checked."""

import asyncio

import pytest

from warcourt.hall.hall import Hall
from warcourt.hall.people import accounts
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import RefusalError
from warcourt.store import users


def test_a_password_is_hashed_at_the_cost_that_rfc_9106_recommends():
    made = asyncio.run(accounts.hash_password("correct horse"))
    assert made.startswith("$argon2id$v=19$m=65536,t=3,p=4$")


@pytest.mark.parametrize("attempt", ["sign in", "change it"])
def test_an_old_password_is_useless_once_a_reset_has_landed(database, monkeypatch, attempt):
    hall = Hall(database)

    async def reset_meanwhile(_password, account):
        await hall.office.powers.set_password(account.id, "the new one")
        return True

    async def story():
        token = (await hall.accounts.sign_up(Caller(), "Ana", "the stolen one", ""))["token"]
        thief = await hall.accounts.identify("", token, None, None)
        with monkeypatch.context() as patch:
            patch.setattr(accounts, "_matches", reset_meanwhile)
            with pytest.raises(RefusalError, match="wrong"):
                await (
                    hall.accounts.sign_in(Caller(), "Ana", "the stolen one", "")
                    if attempt == "sign in"
                    else hall.accounts.change_password(thief, "the stolen one", "the thief's")
                )
        assert await database.read(users.sessions_of, thief.user.id) == []
        await hall.accounts.sign_in(Caller(), "Ana", "the new one", "")

    asyncio.run(story())
