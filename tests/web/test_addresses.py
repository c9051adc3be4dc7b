"""Which of this computer's addresses the invite gives, and what is offered when no phone comes in."""

import re

import ifaddr
import pytest

from anarchy_table.web.addresses import Addresses
from tests.hosting import HOST_KEY, Web

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"
# The adapter that phones can reach comes last in each.
MACHINES = [
    {"bridge100": "192.168.64.1", "utun4": "10.8.0.2", "en0": "172.20.10.2"},
    {"bridge100": "192.168.2.1", "en0": "10.0.0.23"},
    {"utun3": "100.101.102.103", "bridge100": "192.168.2.1"},
    {WIFI: "192.168.1.20", "Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1"},
    {"TAP-Windows Adapter V9": "192.168.7.6", "Ethernet 3": "10.8.0.2", WIFI: "172.16.4.9"},
    {
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "WireGuard Tunnel": "10.0.0.2",
        WIFI: "10.1.1.4",
    },
    {"docker0": "172.17.0.1", "wg0": "192.168.0.2", "lo": "127.0.0.1", "wlp3s0": "192.168.1.7"},
    {"enp2s0": "192.168.1.7", "wlan0": "10.42.0.1"},
    {"en5": "169.254.3.4", "eth0": "93.184.216.34", "wlan0": "10.0.0.8"},
]


def plug(monkeypatch, adapters):
    listed = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)


@pytest.mark.parametrize("adapters", MACHINES)
def test_the_invite_gives_the_address_that_phones_can_reach(monkeypatch, adapters):
    plug(monkeypatch, adapters)
    *_, reachable = adapters.values()
    assert Addresses("0.0.0.0", 8642).for_players()[0] == f"http://{reachable}:8642"


def test_each_address_is_offered_in_turn_until_a_phone_comes_in(game, monkeypatch):
    plug(monkeypatch, MACHINES[0])
    web = Web(game)
    web.site.addresses, web.client.base_url = Addresses("0.0.0.0", 8642), "http://localhost"
    tv = web.post(HOST_KEY, web.api + "seats", {"spectator": True}).json()["key"]
    assert "unreached" not in web.get(HOST_KEY, "dialog/join").text
    url, offered, codes = "dialog/join?", [], set()
    while url:
        page = web.get(HOST_KEY, f"{url}&waited=1").text
        assert page.index("Pare-feu") < page.index("même Wi-Fi") < page.index('id="trouble"')
        offered += re.findall(r'id="invite".*value="http://([\d.]+)', page)
        codes.add(re.search("<svg[^>]*segno.*?</svg>", web.get(tv, "tv/").text, re.DOTALL)[0])
        url = next(iter(re.findall(r'data-dialog="(dialog/join[^"]*)', page)), "").replace("&amp;", "&")
    assert offered == ["172.20.10.2", "192.168.64.1", "10.8.0.2"]
    assert len(codes) == 3
    web.client.get(f"{web.page}enter?key={game.table.row.invite}")
    assert "unreached" not in web.get(HOST_KEY, "dialog/join?waited=1").text
