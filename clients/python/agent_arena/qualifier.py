from __future__ import annotations

from dataclasses import dataclass

from .arena import WAIT_SECONDS, Arena, json_of
from .errors import ArenaError
from .player import Player, episode
from .tools import Llm
from .views import Json

# The turn has its action, perhaps from an attempt whose answer was lost, or has gone by without one.
OVERTAKEN = ("ALREADY_SUBMITTED", "DEADLINE_PASSED", "TURN_NOT_OPEN", "SEAT_FINISHED")


@dataclass(frozen=True)
class QualifierResult:
    """`place` counts from 1, the best, and is None if an admin called the match off. `envelope` is the last one."""

    match_id: str
    contestant: int
    place: int | None
    envelope: Json

    def __str__(self) -> str:
        outcome = f"placed {self.place} of 8" if self.place else "called off"
        return f"{outcome} after {max(0, self.envelope['turn'] - 1)} turns"


def play_qualifier(
    arena: Arena,
    player: Player,
    *,
    rated: bool = False,
    terms: Json | None = None,
    match_id: str | None = None,
    resume: bool = True,
    llm: Llm | None = None,
) -> QualifierResult:
    """Plays until the match is over for this agent, which may be before it is over for the others.

    The match is `match_id` or, with `resume`, one that the agent is still in. Otherwise it is a new practice table,
    or if `rated` the open lobby. `terms` has the fields of POST /api/qualifier/tables, or of POST /v1/matches.
    """
    with episode(player, "qualifier", llm) as decide:
        match_id = match_id or _enter(arena, rated, terms, resume)
        path = f"/v1/matches/{match_id}"
        known: dict[str, str] = {}
        turn_played = 0
        while True:
            news = arena.request("GET", f"{path}/turn?wait={WAIT_SECONDS}", headers=known)
            envelope = json_of(news)
            if not envelope:
                continue
            known = {"If-None-Match": news.headers["ETag"]}
            if envelope["phase"] == "finished":
                result = envelope["observation"].get("result")
                return QualifierResult(match_id, envelope["contestant_id"], result and result["place"], envelope)
            if envelope["phase"] != "awaiting_action" or envelope["turn"] == turn_played:
                continue
            turn_played = envelope["turn"]
            # The route needs a diary, which hosted code may leave out.
            action = {"diary": "", **decide(envelope)}
            try:
                arena.post(f"{path}/actions", {"turn": turn_played, "action": action})
            except ArenaError as refusal:
                if refusal.code not in OVERTAKEN:
                    raise


def _enter(arena: Arena, rated: bool, terms: Json | None, resume: bool) -> str:
    seats = arena.get("/api/qualifier/seats", playing=True)["seats"] if resume else []
    # A practice table that was left open must not take the place of a rated match.
    held = [seat for seat in seats if seat["from_lobby"] or not rated]
    seat = held[0] if held else arena.post("/v1/matches" if rated else "/api/qualifier/tables", terms)
    return str(seat["match_id"])
