"""This computer's addresses, in the order in which to offer them to a friend."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv6Interface, ip_interface, ip_network

import ifaddr

Interface = IPv4Interface | IPv6Interface

LOOPBACKS = ("127.0.0.1", "::1")
# Linux and macOS name an adapter with one short word; Windows describes it.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|cscotun|gpd)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|anyconnect|pangp|fortinet|hamachi",
    re.IGNORECASE,
)
_VIRTUAL_SWITCH = re.compile(
    r"^(docker|br-|bridge\d|virbr|vmnet|vboxnet|lx[cd]br|incusbr|mpqemubr|podman|cni|flannel)"
    r"|hyper-v|vmware|virtualbox",
    re.IGNORECASE,
)
_HOME_ROUTERS = ip_network("192.168.0.0/16")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Address:
    interface: Interface
    adapter: str

    @property
    def is_gateway(self) -> bool:
        """The first address of a network: this computer made that network, or shares its own."""
        return int(self.interface.ip) == int(self.interface.network.network_address) + 1

    @property
    def is_inward(self) -> bool:
        """Only this computer's containers and virtual machines are behind it."""
        return self.is_gateway and bool(_VIRTUAL_SWITCH.search(self.adapter))

    @property
    def is_tunnel(self) -> bool:
        return bool(_TUNNEL.search(self.adapter)) or self.interface.network.num_addresses == 1

    @property
    def rank(self) -> tuple[int, ...]:
        ip = self.interface.ip
        return ip.version, self.is_tunnel, ip.is_global, self.is_gateway, ip not in _HOME_ROUTERS


def _addresses() -> Iterator[_Address]:
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError as error:
        log.warning("cannot list the network adapters: %s", error)
        return
    for adapter in adapters:
        ips = [(one.ip if isinstance(one.ip, str) else one.ip[0], one) for one in adapter.ips]
        if not any(text in LOOPBACKS for text, _ in ips):
            for text, one in ips:
                # Windows gives 255 for a prefix that it does not know.
                prefix = min(one.network_prefix, 128 if ":" in text else 32)
                yield _Address(ip_interface((text, prefix)), adapter.nice_name)


def _outward() -> list[_Address]:
    # Windows gives every unplugged adapter a link-local address.
    found = [one for one in _addresses() if not (one.is_inward or one.interface.is_link_local)]
    return sorted(found, key=lambda one: one.rank)


def reachable() -> list[Interface]:
    """Every address at which another machine might find this one."""
    return [one.interface for one in _outward()]


def local() -> list[Interface]:
    """Those on a local network. A VPN or a public address would let in more than friends."""
    return [
        one.interface
        for one in _outward()
        if one.interface.version == 4 and not (one.is_tunnel or one.interface.ip.is_global)
    ]
