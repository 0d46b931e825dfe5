import socket
from types import SimpleNamespace

import pytest

psutil = pytest.importorskip("psutil")

from snake_tui.server.addresses import reachable_at  # noqa: E402

ADAPTERS = {
    "lo": ["127.0.0.1", "::1"],
    "vboxnet0": ["192.168.56.1"],
    "docker0": ["172.17.0.1"],
    "enp0s8": ["192.168.99.1"],
    "wlan0": ["10.20.1.7", "fe80::7%wlan0", "2001:db8::7"],
    "unplugged": ["192.168.1.20"],
}


def have(monkeypatch, adapters):
    def entry(address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return SimpleNamespace(address=address, family=family)

    entries = {name: list(map(entry, addresses)) for name, addresses in adapters.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.mark.parametrize(
    ("listening_on", "listed"),
    [
        ("0.0.0.0", ["10.20.1.7", "192.168.99.1", "192.168.56.1", "172.17.0.1"]),
        ("::", ["2001:db8::7"]),
        ("192.168.56.1", ["192.168.56.1"]),
    ],
)
def test_the_addresses_that_are_listened_on_come_likeliest_first(monkeypatch, listening_on, listed):
    have(monkeypatch, ADAPTERS)
    assert reachable_at(listening_on) == listed


def test_with_no_network_there_is_only_this_computer(monkeypatch):
    have(monkeypatch, {"lo": ADAPTERS["lo"], "eth0": ["169.254.3.3"]})
    assert (reachable_at("0.0.0.0"), reachable_at("::")) == (["127.0.0.1"], ["::1"])
