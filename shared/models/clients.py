"""Sends one request to a provider. Nothing here retries: waiting is the router's business."""

import asyncio
import ssl
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

import httpx

from shared.models.bodies import BODIES
from shared.models.prompt import Prompt
from shared.models.providers import Provider
from shared.models.refusals import Reply
from shared.models.responses import understand
from shared.models.routes import Route

CONNECT_SECONDS = 5
_PATHS = {"openai": "/chat/completions", "anthropic": "/messages", "systemone": ""}
Exchange = Callable[[httpx.AsyncClient], Awaitable[httpx.Response]]


async def send(route: Route, prompt: Prompt) -> Reply:
    provider, options = route.provider, route.model.options
    body = BODIES[provider.client](route, prompt)

    async def post(http: httpx.AsyncClient) -> httpx.Response:
        if provider.client == "groq":
            create = _sdk(provider, http).chat.completions.with_raw_response.create
            return await _unwrapped(create(**body, extra_body=options))
        url = provider.url + _PATHS[provider.client]
        return await http.post(url, json=body | options, headers=_headers(provider))

    response = await _exchange(post, provider.timeout_seconds)
    if isinstance(response, httpx.Response):
        return understand(response, provider, prompt)
    # After a timeout the provider may have done the work, so the reservation stands.
    return Reply(response.outcome, response.text, prompt.tokens * (response.outcome == "timeout"))


async def list_models(provider: Provider, seconds: float) -> httpx.Response | Reply:
    async def get(http: httpx.AsyncClient) -> httpx.Response:
        if provider.client == "groq":
            return await _unwrapped(_sdk(provider, http).models.with_raw_response.list())
        url = provider.url.removesuffix("/systemone") + provider.listing_path
        return await http.get(url, headers=_headers(provider))

    return await _exchange(get, seconds)


async def _exchange(exchange: Exchange, seconds: float) -> httpx.Response | Reply:
    timeout = httpx.Timeout(None, connect=CONNECT_SECONDS)
    try:
        async with (
            asyncio.timeout(seconds),
            httpx.AsyncClient(verify=_tls(), timeout=timeout) as http,
        ):
            return await exchange(http)
    except TimeoutError:
        return Reply("timeout", f"No reply in {seconds:g} s.")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        return Reply("network", f"{type(error).__name__}: {error}")


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _headers(provider: Provider) -> dict[str, str]:
    if not (key := provider.key):
        return provider.headers
    if provider.client == "anthropic":
        return provider.headers | {"x-api-key": key}
    return provider.headers | {"authorization": f"Bearer {key}"}


def _sdk(provider: Provider, http: httpx.AsyncClient) -> Any:
    import groq  # Here, so that a wire with no model does not pay for the SDK.

    return groq.AsyncGroq(
        api_key=provider.key or "",
        base_url=provider.url,
        default_headers=provider.headers,
        http_client=http,
        timeout=http.timeout,
        # By default the SDK retries even a daily limit, asleep and outside the budget.
        max_retries=0,
    )


async def _unwrapped(raw: Awaitable[Any]) -> httpx.Response:
    import groq

    try:
        response: httpx.Response = (await raw).http_response
    except groq.APIStatusError as error:
        return error.response
    except groq.APIConnectionError as error:
        raise httpx.TransportError(str(error.__cause__ or error)) from error
    return response
