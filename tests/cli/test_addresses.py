"""What `tapis serve --host 0.0.0.0` tells a room to open."""

from socket import AF_INET, AF_INET6
from types import SimpleNamespace

from app.cli.serve import _own_addresses


def test_only_addresses_that_another_device_can_open_are_given(monkeypatch):
    held = {AF_INET: ["127.0.0.1", "169.254.3.4", "192.168.1.20"], AF_INET6: ["::1", "fe80::1%eth0", "2001:db8::7"]}
    card = [SimpleNamespace(family=family, address=each) for family, addresses in held.items() for each in addresses]
    monkeypatch.setattr("psutil.net_if_addrs", lambda: {"eth0": card})
    assert (_own_addresses(AF_INET), _own_addresses(AF_INET6)) == (["192.168.1.20"], ["2001:db8::7"])
