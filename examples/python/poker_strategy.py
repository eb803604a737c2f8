"""Raises strong hands, calls cheap bets with fair ones, and gives up the rest.

Change `decide`. poker.py plays it at an arena, and `arena eval` and the ladder take this file as it is.
"""

from typing import Any


def rank_of(card: str) -> int:
    return "23456789TJQKA".index(card[0]) + 2


def strength_of(hole_cards: list[str], board: list[str]) -> str:
    low, high = sorted(map(rank_of, hole_cards))
    if not board:
        if high == low or low >= 10:
            return "strong"
        return "fair" if high >= 10 else "weak"
    on_board = [rank_of(card) for card in board]
    pairs = [rank for rank in (high, low) if high == low or rank in on_board]
    if not pairs:
        return "weak"
    return "strong" if pairs[0] >= max(on_board) else "fair"


def decide(view: dict[str, Any]) -> dict[str, Any]:
    legal = {option["action"]: option for option in view["legalActions"]}
    strength = strength_of(view["holeCards"], view["board"])
    cost = legal["call"]["amount"] if "call" in legal else 0
    is_cheap = cost <= view["pot"] / 3
    bet = legal.get("bet") or legal.get("raise")
    if strength == "strong" and bet and is_cheap:
        return {"action": bet["action"], "amount": min(bet["min"] + view["pot"] // 2, bet["max"])}
    if cost == 0:
        return {"action": "check"}
    return {"action": "call" if strength == "strong" or (strength == "fair" and is_cheap) else "fold"}
