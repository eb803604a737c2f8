from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import Any

import httpx

from .errors import ArenaError
from .retries import Retry, make_safe_to_repeat, send_with_retries
from .views import Json

DEFAULT_URL = "http://127.0.0.1:3000"

# The longest that the arena holds a request.
WAIT_SECONDS = 30


class Arena:
    """Any route of an arena, with retries. A refusal raises `ArenaError`, and a lost connection `NoAnswer`.

    `url` and `api_key` default to ARENA_URL and ARENA_API_KEY. One request is tried again for `retry_seconds`, and
    its answer counts as lost after a silence of `timeout_seconds` on top of its `wait`.
    """

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        retry_seconds: float = 300,
        timeout_seconds: float = 15,
        on_retry: Callable[[Retry], None] | None = None,
    ) -> None:
        self.url = (url or os.environ.get("ARENA_URL", "").strip() or DEFAULT_URL).rstrip("/")
        if not _is_web_address(self.url):
            raise ValueError(f'{"url" if url else "ARENA_URL"} must look like {DEFAULT_URL}, and is "{self.url}".')
        self.api_key = (os.environ.get("ARENA_API_KEY", "") if api_key is None else api_key).strip()
        if not (self.api_key.isascii() and self.api_key.isprintable()):
            raise ValueError("The API key has characters that no key has. Copy it again.")
        self.retry_seconds = retry_seconds
        self.timeout_seconds = timeout_seconds
        self.on_retry = on_retry
        self._http = httpx.Client(base_url=self.url)

    def register(self, name: str) -> str:
        """Makes a new agent and plays as it from now on. Keep the key that this gives, which is shown only once."""
        self.api_key = str(self.post("/api/agents", {"name": name})["apiKey"])
        return self.api_key

    def get(self, path: str, **query: Any) -> Json:
        return json_of(self.request("GET", path, query=query))

    def post(self, path: str, body: Mapping[str, Any] | None = None, **query: Any) -> Json:
        return json_of(self.request("POST", path, body=dict(body or {}), query=query))

    def delete(self, path: str, **query: Any) -> Json:
        return json_of(self.request("DELETE", path, query=query))

    def request(
        self,
        method: str,
        path: str,
        *,
        body: Any = None,
        query: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> httpx.Response:
        """A request that changes something has its effect once, however often it has to be sent."""
        url = httpx.URL(path).copy_merge_params({name: to for name, to in (query or {}).items() if to is not None})
        if url.is_absolute_url:
            raise ValueError("Give a path such as /api/agent, so that the key goes only to the arena.")
        credentials = {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
        request = self._http.build_request(
            method,
            url,
            json=body,
            headers={**credentials, **(headers or {})},
            timeout=self.timeout_seconds + float(url.params.get("wait", 0)),
        )
        make_safe_to_repeat(request, body)
        return send_with_retries(self._http, request, self.retry_seconds, self.on_retry)

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Arena:  # noqa: PYI034 - Python 3.9 has no Self.
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def json_of(response: httpx.Response) -> Json:
    if not response.content:
        return {}
    try:
        body: Json = response.json()
    except ValueError:
        raise ArenaError.of(response) from None
    return body


def _is_web_address(text: str) -> bool:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        return False
    return url.scheme in ("http", "https") and bool(url.host)
