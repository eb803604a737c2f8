from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from .arena import Arena
from .errors import ArenaError
from .player import Player, PlayerError, episode
from .tools import Llm
from .views import Json


@dataclass(frozen=True)
class PuzzleAttempt:
    position: int
    status: Literal["solved", "failed", "expired"]
    queries_used: int


def play_puzzles(
    arena: Arena,
    player: Player,
    *,
    max_levels: int | None = None,
    max_tries: int = 3,
    resume: bool = True,
    llm: Llm | None = None,
) -> list[PuzzleAttempt]:
    """Climbs the chain from wherever the agent is, and gives an entry for each session.

    It stops after `max_levels` solves, after `max_tries` sessions in a row on one level without one, or at the end
    of the chain. With `resume`, it starts with the agent's open session.
    """
    attempts: list[PuzzleAttempt] = []
    solved = misses = 0
    while (max_levels is None or solved < max_levels) and misses < max_tries:
        with episode(player, "puzzles", llm) as decide:
            held = arena.get("/api/sessions/current")["session"] if resume and not attempts else None
            session = held or _open_session(arena)
            if not session:
                break
            if attempts and attempts[-1].position != session["position"]:
                misses = 0
            attempts.append(_attempt(arena, decide, session))
        solved, misses = (solved + 1, 0) if attempts[-1].status == "solved" else (solved, misses + 1)
    return attempts


def describe_attempts(attempts: list[PuzzleAttempt]) -> str:
    solved = sum(attempt.status == "solved" for attempt in attempts)
    stuck = f"; stuck on level {attempts[-1].position}" if attempts and attempts[-1].status != "solved" else ""
    return f"solved {solved} levels with {sum(attempt.queries_used for attempt in attempts)} queries{stuck}"


def _open_session(arena: Arena) -> Json | None:
    try:
        session: Json = arena.post("/api/sessions")["session"]
    except ArenaError as refusal:
        if refusal.code != "CHAIN_FRONTIER_REACHED":
            raise
        return None
    return session


def _attempt(arena: Arena, decide: Callable[[Json], Json], session: Json) -> PuzzleAttempt:
    path = f"/api/sessions/{session['id']}"
    used = session["queryBudget"]["used"]
    view = {name: session[name] for name in ("level", "challengeInputs", "queries")}
    view["queriesLeft"] = session["queryBudget"]["remaining"]
    try:
        while "query" in (answer := _checked(decide(view), view)):
            # Every query counts here, as in hosted play, or a player that repeats a free one would never end.
            view["queriesLeft"] -= 1
            if asked := _ask(arena, path, answer["query"], view):
                used = asked["queryBudget"]["used"]
                view["queries"].append({"input": answer["query"], "output": asked["output"]})
        status = arena.post(f"{path}/submit", answer)["status"]
    except ArenaError as refusal:
        if refusal.code == "SESSION_EXPIRED":
            status = "expired"
        elif refusal.code == "SESSION_FINISHED":
            # The first attempt at submitting arrived and its answer did not. The refusal repeats the verdict.
            status = refusal.body["error"]["details"]["status"]
        else:
            raise
    return PuzzleAttempt(session["position"], status, used)


def _checked(answer: Json, view: Json) -> Json:
    if len(answer) != 1:
        raise PlayerError('decide must give exactly one of "query" and "answers".')
    if "query" in answer and view["queriesLeft"] <= 0:
        raise PlayerError('No query is left, so decide must give "answers".')
    return answer


def _ask(arena: Arena, path: str, query: list[int], view: Json) -> Json | None:
    """None for an input that is kept for another agent's challenges, which no player could have known."""
    try:
        return arena.post(f"{path}/query", {"input": query})
    except ArenaError as refusal:
        if refusal.code != "CHALLENGE_INPUT_NOT_QUERYABLE" or query in view["challengeInputs"]:
            raise
        return None
