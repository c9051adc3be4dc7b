"""Where phones can reach this server. Interfaces are listed; no other machine is ever contacted."""

from dataclasses import dataclass
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from ..rules.errors import Invalid

_ANY = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vethernet", "wsl")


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


def _interfaces() -> list[str]:
    """Home networks first, virtual adapters last."""
    import ifaddr  # a browser has none

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                found.append(
                    (virtual, not str(address).startswith("192.168."), not address.is_private, str(address))
                )
    return [address for *_, address in sorted(found)]


@dataclass(frozen=True)
class Addresses:
    host: str
    port: int
    public_url: str | None = None

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def local(self) -> str:
        return self._url("localhost" if self.host in _ANY else self.host)

    @property
    def origin(self) -> str:
        """For a proxy on this machine. "localhost" could lead it to the IP version that is not listening."""
        return self._url({"::": "::1"}.get(self.host, "127.0.0.1") if self.host in _ANY else self.host)

    def for_players(self, seen_as: str | None = None) -> list[str]:
        """The likeliest first. `seen_as` is the address that the GM's own browser came in by."""
        listening = map(self._url, _interfaces() if self.host in _ANY else [self.host])
        named = (
            seen_as
            if seen_as and urlsplit(seen_as).hostname not in ("localhost", "127.0.0.1", "::1")
            else None
        )
        return list(dict.fromkeys(filter(None, (self.public_url, named, *listening)))) or [self.local]
