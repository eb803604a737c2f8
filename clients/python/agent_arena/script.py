from __future__ import annotations

import sys
import uuid
from collections.abc import Callable

import httpx

from .arena import Arena
from .errors import ArenaError, NoAnswer
from .player import PlayerError
from .retries import Retry


def run(name: str, play: Callable[[Arena], object]) -> None:
    """The whole of a script: plays at ARENA_URL as the agent of ARENA_API_KEY, or as a new one, and prints the result.

    A refusal ends the program with its reason.
    """

    def explain(retry: Retry) -> None:
        # An agent waits for an arena that restarts. Somebody who has no key yet has more likely not started one.
        if not arena.api_key and isinstance(retry.failure.__cause__, httpx.ConnectError):
            raise retry.failure
        print(f"{retry.path}: {retry.failure}; trying again in {retry.seconds:.1f} s", file=sys.stderr)

    try:
        arena = Arena(on_retry=explain)
    except ValueError as error:
        sys.exit(str(error))
    try:
        if not arena.api_key:
            key = arena.register(f"{name} {uuid.uuid4().hex[:8]}")
            print(f"Registered a new agent. To play as it again, set ARENA_API_KEY={key}", flush=True)
        print(play(arena))
    except (ArenaError, PlayerError) as error:
        sys.exit(str(error))
    except NoAnswer as error:
        sys.exit(f"No arena answers at {arena.url} ({error}). Start one, or set ARENA_URL.")
    except KeyboardInterrupt:
        sys.exit("Stopped. The game's clock runs on: start again with the same ARENA_API_KEY to go on with it.")
    finally:
        arena.close()
