"""Sends one request to a provider. Nothing here retries: waiting is the router's business."""

import asyncio
import ssl
from functools import cache
from typing import Any

import httpx

from shared.models.prompt import Prompt
from shared.models.responses import Reply, understand
from shared.models.routes import Route

CONNECT_SECONDS = 5


async def send(route: Route, prompt: Prompt) -> Reply:
    provider = route.provider
    timeout = httpx.Timeout(None, connect=CONNECT_SECONDS)
    try:
        async with (
            asyncio.timeout(provider.timeout_seconds),
            httpx.AsyncClient(verify=_tls(), timeout=timeout) as http,
        ):
            response = await _CLIENTS[provider.client](http, route, _body(route, prompt))
    except TimeoutError:
        # The provider may have done the work, so the reservation stands.
        return Reply("timeout", f"No reply in {provider.timeout_seconds:g} s.", prompt.tokens)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        return Reply("network", f"{type(error).__name__}: {error}")
    return understand(response, provider, prompt)


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _body(route: Route, prompt: Prompt) -> dict[str, Any]:
    body: dict[str, Any] = {
        "model": route.model.name,
        "messages": [
            {"role": "system", "content": prompt.system},
            {"role": "user", "content": prompt.user},
        ],
        route.provider.reply_cap: prompt.reply_tokens,
    }
    if prompt.mode == "json_schema":
        schema = {"name": "reply", "strict": True, "schema": prompt.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    elif prompt.mode == "json_object":
        body["response_format"] = {"type": "json_object"}
    return body


async def _groq(http: httpx.AsyncClient, route: Route, body: dict[str, Any]) -> httpx.Response:
    import groq  # Here, so that a wire with no model does not pay for the SDK.

    client = groq.AsyncGroq(
        api_key=route.provider.key or "",
        base_url=route.provider.url,
        http_client=http,
        timeout=http.timeout,
        # By default the SDK retries even a daily limit, asleep and outside the budget.
        max_retries=0,
    )
    try:
        create = client.chat.completions.with_raw_response.create
        raw: groq.AsyncAPIResponse[Any] = await create(**body, extra_body=route.model.options)
        return raw.http_response
    except groq.APIStatusError as error:
        return error.response
    except groq.APIConnectionError as error:
        raise httpx.TransportError(str(error.__cause__ or error)) from error


async def _openai(http: httpx.AsyncClient, route: Route, body: dict[str, Any]) -> httpx.Response:
    key = route.provider.key
    return await http.post(
        f"{route.provider.url}/chat/completions",
        json=body | route.model.options,
        headers={"authorization": f"Bearer {key}"} if key else None,
    )


_CLIENTS = {"groq": _groq, "openai": _openai}
