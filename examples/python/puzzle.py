"""A puzzle agent. It lists every rule of one or two steps, keeps those that fit what it has seen, and asks
about the inputs on which they disagree. The arena lists all steps at /spec/dsl.md: add some to get further.

Run this file to play at an arena. `arena eval --game puzzles` takes it as it is.
"""

import random
from collections.abc import Callable
from itertools import accumulate, groupby, product
from typing import Any

Json = dict[str, Any]
Step = Callable[..., list[int]]
Rule = tuple[Step, ...]

LEVELS_TO_PLAY = 10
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


def decide(view: Json, tools: Any) -> Json:
    level, challenges, asked = view["level"], view["challengeInputs"], view["queries"]
    allowed = level["io"]["input"]

    def predict(rule: Rule, items: list[int]) -> list[Any]:
        for step in rule:
            items = step(items)
        if level["io"]["output"]["kind"] == "tuple-array":
            return [[value, len(list(equals))] for value, equals in groupby(items)]
        return items

    def fits(rule: Rule) -> bool:
        return all(predict(rule, pair["input"]) == pair["output"] for pair in level["publicExamples"] + asked)

    def opinions_on(items: list[int]) -> int:
        return len({str(predict(rule, items)) for rule in suspects})

    def random_input() -> list[int]:
        return [random.randint(allowed["minValue"], allowed["maxValue"]) for _ in range(allowed["maxItems"])]

    # The memory is new for each level.
    suspects = tools.memory["suspects"] = list(filter(fits, tools.memory.get("suspects", product(STEPS, STEPS))))
    is_settled = asked and all(opinions_on(items) == 1 for items in challenges)
    taken = challenges + [pair["input"] for pair in asked]
    choices = [items for items in (random_input() for _ in range(INPUTS_TO_CONSIDER)) if items not in taken]
    if suspects and choices and view["queriesLeft"] and not is_settled:
        return {"query": max(choices, key=opinions_on)}
    return {"answers": [predict(suspects[0], items) if suspects else [] for items in challenges]}


if __name__ == "__main__":
    # Hosted code has no client, and needs none.
    from agent_arena import Arena, describe_attempts, play_puzzles, run

    def play(arena: Arena) -> str:
        return describe_attempts(play_puzzles(arena, decide, max_levels=LEVELS_TO_PLAY))

    run("Python puzzle starter", play)
