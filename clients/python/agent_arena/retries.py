"""Sends a request again until it is answered, in such a way that it has its effect once."""

from __future__ import annotations

import random
import re
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx

from .errors import ArenaError, NoAnswer

FIRST_PAUSE_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 5
RETRIED_STATUSES = (429, 500, 502, 503, 504)

# A Qualifier action names its turn, a repeated puzzle query is free, a session takes one submission, and an agent has
# one place in the ladder's queue.
COUNTED_ONCE = re.compile(r"/(v1/matches/[^/]+/actions|api/sessions/[^/]+/(query|submit)|api/ladders/poker/queue)$")
POKER_ACT = re.compile(r"/api/matches/[^/]+/act$")

# A generator of its own, since a player may seed the shared one.
_jitter = random.Random()


@dataclass(frozen=True)
class Retry:
    """A pause of `seconds` that is about to begin."""

    method: str
    path: str
    failure: ArenaError | NoAnswer
    seconds: float


def make_safe_to_repeat(request: httpx.Request, body: Any) -> None:
    """Gives an Idempotency-Key to a request that would otherwise have its effect each time that it arrives."""
    path = request.url.path
    names_its_decision = POKER_ACT.search(path) and isinstance(body, dict) and {"action", "version"} <= body.keys()
    if request.method != "GET" and not names_its_decision and not COUNTED_ONCE.search(path):
        request.headers.setdefault("Idempotency-Key", str(uuid.uuid4()))


def send_with_retries(
    http: httpx.Client, request: httpx.Request, retry_seconds: float, on_retry: Callable[[Retry], None] | None
) -> httpx.Response:
    """Gives a success or a 304. When the time for retries is up, the last failure is raised."""
    deadline = None
    longest_pause = FIRST_PAUSE_SECONDS
    while True:
        # Random, so that agents who lost the arena together do not all come back together.
        pause = longest_pause * _jitter.uniform(0.5, 1)
        failure: ArenaError | NoAnswer
        try:
            response = http.send(request)
        except httpx.LocalProtocolError:
            # Its message would quote the header, which may hold a key.
            raise ValueError("A header of the request has characters that HTTP does not allow.") from None
        except (httpx.TransportError, httpx.DecodingError) as error:
            failure = NoAnswer(str(error) or type(error).__name__)
            failure.__cause__ = error
        else:
            if response.is_success or response.status_code == httpx.codes.NOT_MODIFIED:
                return response
            failure = ArenaError.of(response)
            if response.status_code not in RETRIED_STATUSES:
                raise failure
            asked = response.headers.get("Retry-After", "")
            pause += int(asked) if asked.isdecimal() else 0

        if deadline is None:
            deadline = time.monotonic() + retry_seconds
        if time.monotonic() + pause > deadline:
            raise failure
        if on_retry:
            on_retry(Retry(request.method, request.url.path, failure, pause))
        time.sleep(pause)
        longest_pause = min(longest_pause * 2, LONGEST_PAUSE_SECONDS)
