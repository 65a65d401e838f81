"""Which of a device's own addresses the phones at its table may be able to reach."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address


def at_the_table(addresses: Iterable[str]) -> list[str]:
    """Never one on the open internet. Homes and hotspots mostly have the highest of the private ranges."""
    parsed = (ip_address(address) for address in addresses if ":" not in address)
    local = {
        address
        for address in parsed
        if isinstance(address, IPv4Address)
        and not (address.is_global or address.is_loopback or address.is_link_local or address.is_unspecified)
    }
    return [str(address) for address in sorted(local, reverse=True)]
