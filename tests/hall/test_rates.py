import pytest

from warcourt.hall.runtime.rates import RATES, Rates
from warcourt.hall.wire.errors import TooManyError
from warcourt.server.guard import client_of


@pytest.mark.parametrize("kind", RATES)
def test_a_rate_allows_exactly_its_amount_to_each_client(kind):
    rates = Rates(enabled=True)
    for _ in range(RATES[kind].amount):
        rates.spend(kind, "one")
    with pytest.raises(TooManyError, match=f"too many {kind}: the limit is {RATES[kind].amount}"):
        rates.spend(kind, "one")
    rates.spend(kind, "another")


def test_one_ipv6_network_is_one_client():
    assert client_of("2001:db8::1") == client_of("2001:db8::2") != client_of("2001:db8:1::1")
    assert client_of("::ffff:192.0.2.1") == client_of("192.0.2.1") != client_of("192.0.2.2")
