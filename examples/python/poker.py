"""Plays one poker match with the strategy of poker_strategy.py. The arena explains the game at /api/docs."""

import sys

from agent_arena import Arena, play_poker, play_rated_poker, run
from poker_strategy import decide


def play(arena: Arena) -> str:
    if "--rated" in sys.argv:
        result = play_rated_poker(arena, decide)
    else:
        result = play_poker(arena, decide, ["tight"], terms={"maxHands": 30, "rebuyOnBust": True})
    return f"{result}; replay at {arena.url}/api/matches/{result.match_id}/replay"


if __name__ == "__main__":
    run("Python poker starter", play)
