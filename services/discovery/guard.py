"""Links come from strangers, so a connection goes only to a public address or a named host."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

import httpx

Resolver = Callable[[str], Awaitable[list[str]]]
_NAT64 = ip_network("64:ff9b::/96")


async def resolve(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(place[4][0]) for place in found]


def is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        translated = ip_address(address.packed[-4:]) if address in _NAT64 else None
        address = address.ipv4_mapped or address.sixtofour or translated or address
    return address.is_global and not address.is_multicast


async def has_private_address(host: str) -> bool:
    with suppress(OSError, UnicodeError):
        return not all(map(is_public, await resolve(host)))
    return False


class Hosts(NamedTuple):
    named: frozenset[str] = frozenset()
    """May be contacted at any address."""
    listed: frozenset[str] = frozenset()
    """May be contacted at a public one, as may any host if the web is open."""
    open_web: bool = False

    def admits(self, host: str) -> bool:
        return self.open_web or host in self.named or host in self.listed


class Guard(httpx.AsyncHTTPTransport):
    """Connects to the very address that it checked, so a second answer from DNS changes nothing."""

    def __init__(self, hosts: Hosts, resolver: Resolver = resolve) -> None:
        # Connections are pooled by address, and one certified for a host must not serve another.
        super().__init__(limits=httpx.Limits(max_keepalive_connections=0))
        self.hosts, self._resolve = hosts, resolver

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        *others, last = await self._addresses(request.url.raw_host.decode())
        for address in others:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return await self._send(request, address)
        return await self._send(request, last)

    async def _addresses(self, host: str) -> list[str]:
        if not self.hosts.admits(host):
            raise httpx.ConnectError(f"{host} is not in NIGHTDESK_ALLOWED_HOSTS")
        try:
            addresses = await self._resolve(host)
        except (OSError, UnicodeError):
            raise httpx.ConnectError(f"the name {host} cannot be resolved") from None
        if host not in self.hosts.named and not all(map(is_public, addresses)):
            raise httpx.ConnectError(f"{host} is private, and not in NIGHTDESK_ALLOWED_HOSTS")
        return addresses

    async def _send(self, request: httpx.Request, address: str) -> httpx.Response:
        pinned = httpx.Request(
            request.method,
            request.url.copy_with(host=address),
            headers=request.headers,
            extensions={**request.extensions, "sni_hostname": request.url.raw_host.decode()},
        )
        return await super().handle_async_request(pinned)
