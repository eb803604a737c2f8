from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .arena import WAIT_SECONDS, Arena, json_of
from .errors import ArenaError
from .player import Player, episode
from .tools import Llm
from .views import Json

# The decision has gone by: the clock took it, or an attempt whose answer was lost has already played it.
OVERTAKEN = ("STALE_VERSION", "OUT_OF_TURN", "TURN_EXPIRED", "MATCH_OVER")

QUEUE = "/api/ladders/poker/queue"


@dataclass(frozen=True)
class PokerResult:
    """`net` is the chips won, or lost if negative. `match` is the answer of GET /api/matches/{id}."""

    match_id: str
    seat: int
    net: int
    match: Json

    def __str__(self) -> str:
        return f"{'lost' if self.net < 0 else 'won'} {abs(self.net)} chips in {self.match['handsPlayed']} hands"


def play_poker(
    arena: Arena,
    player: Player,
    opponents: Sequence[str | Json] = ("tight",),
    *,
    terms: Json | None = None,
    resume: bool = True,
    llm: Llm | None = None,
) -> PokerResult:
    """Plays a practice match from seat 0 or, with `resume`, an unrated one that waits for this agent.

    An opponent is a built-in player's name, or a player as in POST /api/matches. `terms` has that route's other
    fields, such as `maxHands`.
    """
    with episode(player, "poker", llm) as decide:
        held = _held_seat(arena) if resume else None
        return _play(arena, decide, *(held or _new_seat(arena, opponents, terms or {})))


def play_rated_poker(arena: Arena, player: Player, *, llm: Llm | None = None) -> PokerResult:
    """Waits in the ladder's queue, and plays one rated match. After a restart the queue gives the same seat."""
    # The player is loaded first, since one that fails after it has a seat would count as last.
    with episode(player, "poker", llm) as decide:
        place = arena.post(QUEUE, wait=WAIT_SECONDS)
        while place["status"] != "playing":
            place = arena.post(QUEUE, wait=WAIT_SECONDS)
        return _play(arena, decide, place["matchId"], place["seat"])


def play_poker_seat(
    arena: Arena, player: Player, match_id: str, seat: int, *, seat_key: str | None = None, llm: Llm | None = None
) -> PokerResult:
    """Plays a seat of a match that exists. One that has this agent's id needs no `seat_key`."""
    with episode(player, "poker", llm) as decide:
        return _play(arena, decide, match_id, seat, seat_key)


def _held_seat(arena: Arena) -> tuple[str, int] | None:
    for match in arena.get("/api/matches", mine=True, status="running")["matches"]:
        for seat in match["yourSeats"]:
            if match["kind"] != "rated" and match["seats"][seat].get("remote"):
                return match["matchId"], seat
    return None


def _new_seat(arena: Arena, opponents: Sequence[str | Json], terms: Json) -> tuple[str, int]:
    """The seat goes by the agent's id and not by a seat key, so that the API key is enough to come back to it."""
    me = arena.get("/api/agent")["agent"]
    players: list[Json] = [{"name": me["name"], "agentId": me["id"]}]
    for opponent in [opponents] if isinstance(opponents, str) else opponents:
        is_taken = any(player.get("name") == opponent for player in players)
        name = f"{opponent} {len(players)}" if is_taken else opponent
        players.append({"name": name, "policy": opponent} if isinstance(opponent, str) else opponent)
    return arena.post("/api/matches", {**terms, "autoRun": True, "players": players})["matchId"], 0


def _play(
    arena: Arena, decide: Callable[[Json], Json], match_id: str, seat: int, seat_key: str | None = None
) -> PokerResult:
    path = f"/api/matches/{match_id}"
    headers = {"X-Seat-Key": seat_key} if seat_key else {}

    def look() -> Json:
        return json_of(arena.request("GET", f"{path}/view?seat={seat}&wait={WAIT_SECONDS}", headers=headers))

    def act(view: Json) -> Json:
        body = {**_move(decide(view), view), "seat": seat, "version": view["version"]}
        try:
            return json_of(arena.request("POST", f"{path}/act?wait={WAIT_SECONDS}", body=body, headers=headers))
        except ArenaError as refusal:
            if refusal.code not in OVERTAKEN:
                raise
            return look()

    view = look()
    while view["status"] == "running":
        view = act(view) if "legalActions" in view else look()
    match = arena.get(path)
    return PokerResult(match_id, seat, match["standings"][seat]["net"], match)


def _move(answer: Json, view: Json) -> Json:
    """Forgives what the arena forgives in hosted code, and leaves the rest for the route to judge."""
    action = answer.get("action")
    legal: dict[Any, Json] = {choice["action"]: choice for choice in view["legalActions"]}
    if action in ("bet", "raise", "allin") and action not in legal and _nobody_can_call_more(view, legal):
        return {"action": "call"}
    return answer if action in ("bet", "raise", None) else {"action": action}


def _nobody_can_call_more(view: Json, legal: dict[Any, Json]) -> bool:
    """A raise would then come back uncalled, so it is the same as a call."""
    if "call" not in legal or "raise" in legal:
        return False
    matched = view["players"][view["seat"]]["bet"] + legal["call"]["amount"]
    others = [other for other in view["players"] if other["seat"] != view["seat"] and other["status"] == "active"]
    return all(other["stack"] + other["bet"] <= matched for other in others)
