"""Which of a computer's addresses are offered. Nothing here listens."""

import ifaddr
import pytest

from tests.server.fake_network import as_adapters
from warcourt.server.network import adapters

LINUX = {
    "docker0": "172.17.0.1/16",
    "br-5f2a": "172.18.0.1/16",
    "virbr0": "192.168.122.1/24",
    "tailscale0": "100.101.1.2/32",
    "wg0": "10.6.0.2/24",
    "eth0": "10.0.0.7/8 fe80::1/64 fd00::7/64",
    "wlp2s0": "192.168.1.20/24",
}
WINDOWS = {
    "Hyper-V Virtual Ethernet Adapter": "172.28.96.1/20",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1/24",
    "TAP-Windows Adapter V9": "10.8.0.6/24",
    "Bluetooth Device (Personal Area Network)": "169.254.3.4/16",
    "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1/24",
    "Hyper-V Virtual Ethernet Adapter #2": "10.1.1.30/24",
}
MAC = {"utun3": "10.20.0.4/16", "bridge100": "192.168.64.1/24", "en0": "172.20.10.2/28"}


@pytest.mark.parametrize(
    ("listed", "local", "further"),
    [
        (LINUX, "192.168.1.20 10.0.0.7", "100.101.1.2 10.6.0.2 fd00::7"),
        (WINDOWS, "10.1.1.30 192.168.137.1", "10.8.0.6"),
        (MAC, "172.20.10.2", "10.20.0.4"),
        ({"eth0": "11.22.33.44/24"}, "", "11.22.33.44"),
        ({"WAN Miniport": "10.9.8.7/255"}, "", "10.9.8.7"),
        ({}, "", ""),
    ],
    ids=["linux", "windows", "mac", "public", "unknown prefix", "unplugged"],
)
def test_the_local_network_comes_first_and_containers_never(monkeypatch, listed, local, further):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: as_adapters(listed))
    assert [str(one.ip) for one in adapters.local()] == local.split()
    assert [str(one.ip) for one in adapters.reachable()] == local.split() + further.split()
