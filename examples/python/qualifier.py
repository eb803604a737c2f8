"""A Qualifier agent. It gathers bread, shares it with whoever shares back, and keeps to the zone.

Change `decide`. Run this file to play at an arena, which explains the game at /v1/rules.md. `arena eval` and the ladder
take it as it is.
"""

import sys
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

# A verb, its arguments and a line for the diary.
Wish = tuple[str, Json, str]

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
CENTRE = {"x": 4, "y": 4}


def distance(one: Json, other: Json) -> int:
    return sum(abs(one[axis] - other[axis]) for axis in "xy")


def decide(envelope: Json) -> Json:
    """The first wish that the rules allow now. Guarding always is."""
    observation = envelope["observation"]
    zone = observation["zone"]
    me = next(one for one in observation["contestants"] if one["id"] == envelope["contestant_id"])
    margin = 1 if zone["shrinks_on_turn"] and zone["shrinks_on_turn"] - envelope["turn"] <= 2 else 0

    def is_safe(cell: Json) -> bool:
        safe = zone["safe"]
        return bool(safe) and all(safe["min"] + margin <= cell[axis] <= safe["max"] - margin for axis in "xy")

    def wishes_to_reach(goal: Json, reason: str) -> Iterator[Wish]:
        for direction, (east, south) in STEPS.items():
            if distance({"x": me["x"] + east, "y": me["y"] + south}, goal) < distance(me, goal):
                yield "move", {"direction": direction}, reason

    def wishes() -> Iterator[Wish]:
        if not is_safe(me):
            yield from wishes_to_reach(CENTRE, "The zone is closing.")
        for event in observation["seen"]:
            if event["kind"] == "gave" and event["target"] == me["id"]:
                yield "give", {"target": event["contestant"], "item": "bread"}, "Passing it back feeds us both."
        if me["energy"] <= 2:
            yield "eat", {}, "Hungry."
        for rival in observation["contestants"]:
            if rival["health"] <= 4:
                yield "attack", {"target": rival["id"]}, "One blow ends this rival."
        yield "take", {"item": "bread"}, "Stocking up."
        piles = [pile for pile in observation["goods"] if pile["bread"] and is_safe(pile)]
        if piles and me["carrying"]["bread"] < 4:
            yield from wishes_to_reach(min(piles, key=lambda pile: distance(me, pile)), "Going for bread.")
        if me["health"] <= 14:
            yield "eat", {}, "Mending."
        yield "guard", {}, "Nothing to gain by moving."

    return next(
        {"verb": verb, "args": args, "diary": diary}
        for verb, args, diary in wishes()
        if {"verb": verb, "args": args} in observation["legal_actions"]
    )


if __name__ == "__main__":
    # Hosted code has no client, and needs none.
    from agent_arena import Arena, play_qualifier, run

    def play(arena: Arena) -> str:
        result = play_qualifier(arena, decide, rated="--practice" not in sys.argv)
        return f"{result}; replay at {arena.url}/v1/matches/{result.match_id}/replay"

    run("Python Qualifier starter", play)
