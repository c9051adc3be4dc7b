"""Where phones can reach this server. Interfaces are listed; no other machine is ever contacted."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

from ..rules.errors import Invalid

_ANY = ("0.0.0.0", "::", "")
# Adapters, as Linux and macOS name them and as Windows describes them.
_VIRTUAL = re.compile(r"docker|^br-|veth|virbr|vmnet|vbox|virtual|wsl|^lx[cd]br|^podman|^vnic|parallels")
_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx"
)
_VPN_NETWORKS = (IPv4Network("10.8.0.0/24"), IPv4Network("100.64.0.0/10"))  # OpenVPN's default; Tailscale's
_OWN_HOTSPOTS = (IPv4Address("192.168.137.1"), IPv4Address("10.42.0.1"))  # Windows'; NetworkManager's
_IPHONE_HOTSPOT = IPv4Network("172.20.10.0/28")
_HOME = IPv4Network("192.168.0.0/16")


def checked_public_url(url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
        fits = (
            parts.scheme in ("http", "https")
            and parts.hostname
            and parts.port != 0
            and not parts.path.strip("/")
        )
    except ValueError:
        fits = False
    if not fits or parts.query or parts.username:
        raise Invalid("error.public_url", value=url)
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(default_port)}"


def checked_site_url(url: str | None) -> str | None:
    """The browser edition's address. It runs only over https, or on this machine."""
    if not url:
        return None
    try:
        parts = urlsplit(url)
        local = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")
        fits = (parts.scheme == "https" or local) and parts.hostname and parts.port != 0
    except ValueError:
        fits = False
    if not fits or parts.username or re.search(r"[\s?#]", url):
        raise Invalid("trip.bad_site", value=url)
    return url.removesuffix("/index.html").rstrip("/") + "/"


def _rank(adapter: str, address: IPv4Address) -> tuple[int, IPv4Address]:
    """The lower, the likelier that the table's phones are on that network."""
    name = adapter.lower()
    if address in _OWN_HOTSPOTS and not _VPN.search(name):
        return 0, address
    if _VPN.search(name) or any(address in network for network in _VPN_NETWORKS):
        return 6, address
    if _VIRTUAL.search(name):
        return 7, address
    if name.startswith("bridge"):
        # macOS makes these for virtual machines, and for Internet Sharing.
        return 5, address
    if address in _IPHONE_HOTSPOT:
        return 1, address
    return (2 if address in _HOME else 3 if address.is_private else 4), address


def _interfaces() -> list[str]:
    import ifaddr  # not available in the browser edition

    found = [
        _rank(adapter.nice_name, address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not address.is_loopback and not address.is_link_local
    ]
    return [str(address) for _, address in sorted(found)]


@dataclass(frozen=True)
class Addresses:
    host: str
    port: int
    public_url: str | None = None
    site_url: str | None = None  # the browser edition, where players spend Karma at home

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def local(self) -> str:
        return self._url("localhost" if self.host in _ANY else self.host)

    def for_players(self, seen_as: str | None = None) -> list[str]:
        """The likeliest first. `seen_as` is the address that the GM's own browser came in by."""
        listening = map(self._url, _interfaces() if self.host in _ANY else [self.host])
        named = (
            seen_as
            if seen_as and urlsplit(seen_as).hostname not in ("localhost", "127.0.0.1", "::1")
            else None
        )
        return list(dict.fromkeys(filter(None, (self.public_url, named, *listening)))) or [self.local]
