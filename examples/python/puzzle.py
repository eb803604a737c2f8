"""A puzzle agent. It lists every rule of one or two steps, keeps those that fit what it has seen, and asks
about the inputs on which they disagree. The arena lists all steps at /spec/dsl.md: add some to get further.
"""

import random
from collections.abc import Callable, Iterable
from itertools import accumulate, groupby, product
from typing import Any

from arena import Arena, Json, Refusal, run

Step = Callable[..., list[int]]
Rule = tuple[Step, ...]

LEVELS_TO_PLAY = 10
TRIES_PER_LEVEL = 3
INPUTS_TO_CONSIDER = 30

STEPS: list[Step] = [
    lambda items: items,
    lambda items: items[::-1],
    sorted,
    lambda items: sorted(items, reverse=True),
    lambda items: [items[min(index ^ 1, len(items) - 1)] for index in range(len(items))],
    lambda items: [item for item in items if item % 2 == 0],
    lambda items: [item for item in items if item % 2 == 1],
    lambda items: list(dict.fromkeys(items)),
    lambda items: [later - earlier for earlier, later in zip(items, items[1:])],
    lambda items: list(accumulate(items)),
    lambda items: [abs(item) for item in items],
    *(lambda items, n=n: [item + n for item in items] for n in range(-10, 11)),
    *(lambda items, n=n: [item * n for item in items] for n in range(-5, 6)),
    *(lambda items, n=n: [item // n for item in items] for n in range(2, 6)),
    *(lambda items, n=n: [item % n for item in items] for n in range(2, 13)),
    *(lambda items, n=n: items[:n] for n in range(1, 5)),
    *(lambda items, n=n: items[n:] for n in range(1, 5)),
    *(lambda items, n=n: [items[(index + n) % len(items)] for index in range(len(items))] for n in range(-3, 4)),
]


def solve(session: Json, query: Callable[[list[int]], list[Any]]) -> list[list[Any]]:
    level, challenges, asked = session["level"], session["challengeInputs"], session["queries"]
    allowed = level["io"]["input"]

    def predict(rule: Rule, items: list[int]) -> list[Any]:
        for step in rule:
            items = step(items)
        if level["io"]["output"]["kind"] == "tuple-array":
            return [[value, len(list(equals))] for value, equals in groupby(items)]
        return items

    def fitting(rules: Iterable[Rule]) -> list[Rule]:
        known = level["publicExamples"] + asked
        return [rule for rule in rules if all(predict(rule, pair["input"]) == pair["output"] for pair in known)]

    def opinions_on(items: list[int]) -> int:
        return len({str(predict(rule, items)) for rule in suspects})

    def random_input() -> list[int]:
        return [random.randint(allowed["minValue"], allowed["maxValue"]) for _ in range(allowed["maxItems"])]

    suspects = fitting(product(STEPS, STEPS))
    while suspects and len(asked) < session["queryBudget"]["limit"]:
        is_settled = asked and all(opinions_on(items) == 1 for items in challenges)
        taken = challenges + [pair["input"] for pair in asked]
        choices = [items for items in (random_input() for _ in range(INPUTS_TO_CONSIDER)) if items not in taken]
        if is_settled or not choices:
            break
        most_disputed = max(choices, key=opinions_on)
        asked.append({"input": most_disputed, "output": query(most_disputed)})
        suspects = fitting(suspects)
    return [predict(suspects[0], items) if suspects else [] for items in challenges]


def attempt(arena: Arena, session: Json) -> str:
    """Gives "solved", "failed" or "expired"."""
    path = f"/api/sessions/{session['id']}"
    try:
        answers = solve(session, lambda items: arena.post(f"{path}/query", {"input": items})["output"])
        return str(arena.post(f"{path}/submit", {"answers": answers})["status"])
    except Refusal as refusal:
        if refusal.code == "SESSION_EXPIRED":
            return "expired"
        # The first attempt at submitting arrived and its answer did not. The refusal repeats the verdict.
        if refusal.code == "SESSION_FINISHED":
            return str(refusal.details["status"])
        raise


def play(arena: Arena) -> str:
    solved = misses = queries = position = 0
    while solved < LEVELS_TO_PLAY and not arena.get("/api/progress")["chain"]["atFrontier"]:
        # After a restart, the session that was open still has its queries.
        session = arena.get("/api/sessions/current")["session"] or arena.create("/api/sessions", {})["session"]
        if session["position"] != position:
            position, misses = session["position"], 0
        is_solved = attempt(arena, session) == "solved"
        queries += len(session["queries"])
        solved, misses = (solved + 1, 0) if is_solved else (solved, misses + 1)
        if misses == TRIES_PER_LEVEL:
            return f"solved {solved} levels with {queries} queries; stuck on level {session['position']}"
    return f"solved {solved} levels with {queries} queries"


if __name__ == "__main__":
    run("Python puzzle starter", play)
