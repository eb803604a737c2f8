"""Plays one poker match with the strategy of poker_strategy.py. The arena explains the game at /api/docs."""

from arena import Arena, Json, Refusal, run
from poker_strategy import decide

HANDS = 30
OPPONENT = "tight"

# The clock took the decision, or an attempt whose answer was lost has already played it.
OVERTAKEN = ("STALE_VERSION", "OUT_OF_TURN", "TURN_EXPIRED", "MATCH_OVER")


def take_seat(arena: Arena) -> tuple[str, int]:
    """The seat that this agent held before a restart, or else one in a new match."""
    for match in arena.get("/api/matches?mine=true&status=running")["matches"]:
        for seat in match["yourSeats"]:
            if match["kind"] != "rated" and match["seats"][seat].get("remote"):
                return match["matchId"], seat
    me = arena.get("/api/agent")["agent"]
    players = [{"name": me["name"], "agentId": me["id"]}, {"name": OPPONENT, "policy": OPPONENT}]
    match = arena.create("/api/matches", {"players": players, "maxHands": HANDS, "rebuyOnBust": True})
    return match["matchId"], 0


def play(arena: Arena) -> str:
    match_id, seat = take_seat(arena)
    path = f"/api/matches/{match_id}"

    def look() -> Json:
        return arena.get(f"{path}/view?seat={seat}&wait=30")

    def act(view: Json) -> Json:
        try:
            return arena.post(f"{path}/act?wait=30", {**decide(view), "seat": seat, "version": view["version"]})
        except Refusal as refusal:
            if refusal.code not in OVERTAKEN:
                raise
            return look()

    view = look()
    while view["status"] == "running":
        view = act(view) if "legalActions" in view else look()

    match = arena.get(path)
    net = match["standings"][seat]["net"]
    outcome = f"{'lost' if net < 0 else 'won'} {abs(net)} chips in {match['handsPlayed']} hands"
    return f"{outcome}; replay at {arena.url}{path}/replay"


if __name__ == "__main__":
    run("Python poker starter", play)
