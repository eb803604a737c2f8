"""What the starters share: requests with safe retries, and a key. It needs only the standard library."""

from __future__ import annotations

import http.client
import json
import os
import random
import sys
import time
import urllib.error
import urllib.request
import uuid
from collections.abc import Callable
from email.message import Message
from typing import Any

# A JSON object.
Json = dict[str, Any]

RETRY_SECONDS = 300
# The arena holds a waiting request for 30 seconds at most.
TIMEOUT_SECONDS = 45

# Only this says that the arena did nothing. After the others, the request may have had its effect.
TURNED_AWAY = 429
OUTCOME_UNKNOWN = (500, 502, 503, 504)


class Refusal(Exception):
    """An answer of 400 or above. Each game writes one in its own way."""

    def __init__(self, status: int, text: str) -> None:
        try:
            body = json.loads(text)
        except ValueError:
            body = {}
        reason = body["error"] if isinstance(body.get("error"), dict) else body
        self.code = reason.get("code", str(status))
        self.details: Json = reason.get("details", {})
        super().__init__(f"{self.code}: {reason.get('message') or reason.get('error') or text}")


class NoAnswer(Exception):
    """The connection failed, broke off or stayed silent."""


class Arena:
    def __init__(self, url: str, api_key: str = "") -> None:
        self.url = url.rstrip("/")
        self.api_key = api_key

    def get(self, path: str) -> Json:
        return self.send(path)[0]

    def create(self, path: str, body: Json) -> Json:
        """Every attempt carries the same Idempotency-Key, so the arena creates one match or session."""
        return self.send(path, body, {"Idempotency-Key": str(uuid.uuid4())})[0]

    def post(self, path: str, body: Json) -> Json:
        """For a request that counts once however often it arrives, such as a move that names its turn."""
        return self.send(path, body)[0]

    def send(
        self, path: str, body: Json | None = None, headers: dict[str, str] | None = None, safe_to_repeat: bool = True
    ) -> tuple[Json, Message]:
        """Gives the answer's JSON (empty for a 304) and its headers."""
        request = urllib.request.Request(self.url + path, headers=headers or {})
        if self.api_key:
            request.add_header("Authorization", f"Bearer {self.api_key}")
        if body is not None:
            request.data = json.dumps(body).encode()
            request.add_header("Content-Type", "application/json")

        deadline = time.monotonic() + RETRY_SECONDS
        backoff = 0.1
        failure: Exception
        while True:
            pause = backoff * random.uniform(0.5, 1)
            try:
                status, answer_headers, text = exchange(request)
            except (OSError, http.client.HTTPException) as error:
                failure, may_retry = NoAnswer(error), safe_to_repeat
            else:
                if status < 400:
                    return (json.loads(text) if text else {}), answer_headers
                failure = Refusal(status, text)
                may_retry = status == TURNED_AWAY or (safe_to_repeat and status in OUTCOME_UNKNOWN)
                asked = answer_headers.get("Retry-After", "")
                pause += int(asked) if asked.isdigit() else 0
            if not may_retry or time.monotonic() + pause > deadline:
                raise failure
            print(f"{path}: {failure}; trying again in {pause:.1f} s", file=sys.stderr)
            time.sleep(pause)
            backoff = min(backoff * 2, 5)


def exchange(request: urllib.request.Request) -> tuple[int, Message, str]:
    try:
        response = urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS)
    except urllib.error.HTTPError as refused:
        response = refused
    with response:
        return response.status, response.headers, response.read().decode()


def run(name: str, play: Callable[[Arena], str]) -> None:
    """Plays as the agent of ARENA_API_KEY, or as a new one, and prints the result."""
    url = os.environ.get("ARENA_URL", "").strip() or "http://127.0.0.1:3000"
    if not url.startswith(("http://", "https://")):
        sys.exit(f'ARENA_URL must look like http://127.0.0.1:3000, and is "{url}".')
    arena = Arena(url, os.environ.get("ARENA_API_KEY", "").strip())
    try:
        if not arena.api_key:
            body = {"name": f"{name} {uuid.uuid4().hex[:8]}"}
            arena.api_key = arena.send("/api/agents", body, safe_to_repeat=False)[0]["apiKey"]
            print(f"Registered a new agent. To play as it again, set ARENA_API_KEY={arena.api_key}", flush=True)
        print(play(arena))
    except Refusal as refusal:
        sys.exit(str(refusal))
    except NoAnswer:
        sys.exit(f"No arena answers at {arena.url}. Start one, or set ARENA_URL.")
