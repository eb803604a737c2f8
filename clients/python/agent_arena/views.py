"""What `decide` is given in each game. A view is a plain dict, and these only describe it to a type checker."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

Json = dict[str, Any]


class _Action(TypedDict):
    action: Literal["fold", "check", "call", "bet", "raise", "allin"]


class LegalAction(_Action, total=False):
    amount: int
    min: int
    max: int


class Blinds(TypedDict):
    small: int
    big: int
    ante: int


class PokerPlayer(TypedDict):
    seat: int
    name: str
    stack: int
    bet: int
    committed: int
    status: Literal["active", "folded", "allin", "out"]


class PokerView(TypedDict):
    game: Literal["poker"]
    random: float
    seat: int
    toAct: int
    handNumber: int
    street: Literal["preflop", "flop", "turn", "river"]
    button: int
    blinds: Blinds
    board: list[str]
    pot: int
    players: list[PokerPlayer]
    holeCards: list[str]
    legalActions: list[LegalAction]
    actions: list[Json]
    lastHand: Json | None


class QualifierView(TypedDict):
    game: Literal["qualifier"]
    random: float
    match_id: str
    contestant_id: int
    turn: int
    phase: Literal["awaiting_action"]
    observation: Json


class Query(TypedDict):
    input: list[int]
    output: list[Any]


class PuzzleView(TypedDict):
    game: Literal["puzzles"]
    random: float
    level: Json
    challengeInputs: list[list[int]]
    queries: list[Query]
    queriesLeft: int
