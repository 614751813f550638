"""Where on the local network the page is served."""

import errno
import ipaddress
import os
import re
import socket

import ifaddr

from starcombat_tui.refusal import Refusal

THIS_COMPUTER = "127.0.0.1"
NO_NETWORK = "This computer is on no network. Join the players' Wi-Fi, or a phone's hotspot, which needs no internet."
_UNREACHABLE = re.compile(r"docker|br-|veth|vir|vmnet|vbox|tun|tap|wg|tailscale|vpn", re.IGNORECASE)
"""Adapters of virtual machines and tunnels, which a phone at the table is not on."""


def local_addresses() -> list[str]:
    """The likeliest to be the table's Wi-Fi is first."""
    if only := os.environ.get("STARCOMBAT_HOST"):
        return [only]
    found = {
        address: bool(_UNREACHABLE.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not (address := ipaddress.IPv4Address(each.ip)).is_loopback
    }
    ranked = sorted(
        found, key=lambda each: (found[each], each.is_link_local, not each.is_private, each.packed[0] != 192)
    )
    return list(map(str, ranked))


def usual_host(picked: str | None) -> str:
    addresses = local_addresses()
    if picked in (*addresses, THIS_COMPUTER):
        return picked
    if not addresses:
        raise Refusal(NO_NETWORK)
    return addresses[0]


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal(f"A port is from 0 to 65535, not {port}.")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is in use, perhaps by another Starcombat.") from None
        if number == errno.EACCES:
            raise Refusal(f"Port {port} is not open to you. Ports from 1024 up usually are.") from None
        if number is None or number < 0 or number == errno.EADDRNOTAVAIL:
            raise Refusal(f"{host} is not an address of this computer.") from None
        raise Refusal(f"Nothing can listen at {host}, port {port}: {os.strerror(number)}.") from None


def address_of(listener: socket.socket) -> str:
    """As a browser needs it, up to the key."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = next(iter(local_addresses()), THIS_COMPUTER)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"
