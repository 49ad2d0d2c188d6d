"""A seat's token in a cookie, for browsers that empty their storage."""

import httpx

from tests.server.clients import Person, accepted, refusal


def test_only_a_token_that_opens_a_seat_is_kept_and_only_while_it_does(one_server):
    created, _ = Person(one_server).open(seats=["human", "open", "open"], game="scythe")
    other, _ = Person(one_server).open()
    table = f"{one_server.url}/api/tables/{created['id']}"
    kept = f"{table}/token/kept"
    seat = {"invitation": created["invitations"][1], "name": "Bo"}
    granted = accepted(httpx.post(f"{table}/seats", json=seat, trust_env=False))
    bearer = {"Authorization": f"Bearer {granted['token']}"}
    foreign = {"Authorization": f"Bearer {other['tokens'][0]}"}

    with httpx.Client(trust_env=False) as phone:
        assert refusal(phone.put(kept)) == (401, "no_seat")
        assert refusal(phone.put(kept, headers=foreign)) == (401, "bad_token")
        assert phone.get(kept).json() is None
        assert phone.put(kept, headers=bearer).status_code == 204
        assert phone.get(kept).json() == granted
        assert phone.get(table).json()["mine"] == []
        assert phone.delete(f"{table}/seats", headers=bearer).status_code == 204
        assert phone.get(kept).json() is None
