"""The addresses at which friends may reach this computer. Finding them sends nothing."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil

# How the adapters of virtual machines, containers and VPNs are named on Linux and macOS.
_VIRTUAL = (
    *("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "veth", "virbr"),
    *("vboxnet", "vmenet", "vmnet", "vnic"),
    *("tailscale", "tap", "tun", "utun", "wg", "zt"),
)


def reachable_at(listening_on: str) -> list[str]:
    """The addresses that lead to a server, the likeliest first. There is always one."""
    address = ip_address(listening_on)
    if not address.is_unspecified:
        return [listening_on]
    family = socket.AF_INET if address.version == 4 else socket.AF_INET6
    are_up = {adapter for adapter, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (adapter, ip_address(entry.address))
        for adapter, entries in psutil.net_if_addrs().items()
        for entry in entries
        if adapter in are_up and entry.family == family
    ]
    found.sort(key=lambda pair: _reasons_to_rank_lower(*pair))
    usable = [str(own) for _, own in found if not (own.is_loopback or own.is_link_local)]
    return usable or ["127.0.0.1" if address.version == 4 else "::1"]


def _reasons_to_rank_lower(adapter: str, address: IPv4Address | IPv6Address) -> tuple[bool, bool]:
    """Whether the adapter is virtual, and whether the address ends in 1.

    On a real network, the address that ends in 1 is usually the router's and not ours.
    """
    return adapter.startswith(_VIRTUAL), address.packed[-1] == 1
