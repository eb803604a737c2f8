"""Reads a .phhs file from stdin with PokerKit, and prints what it made of each hand as JSON."""

from __future__ import annotations

import json
import sys
import warnings

from pokerkit import CheckingOrCalling, CompletionBettingOrRaisingTo, Folding, HandHistory


def read(hand: HandHistory) -> dict[str, object]:
    try:
        *_, state = hand
    except (ValueError, AssertionError) as error:
        return {"error": repr(error)}
    # PokerKit mends a hand that it cannot follow with checks and folds of its own, so these are compared too.
    moves = [
        f"p{operation.player_index + 1} {verb(operation)}"
        for operation in state.operations
        if isinstance(operation, (CheckingOrCalling, CompletionBettingOrRaisingTo, Folding))
    ]
    return {"stacks": state.stacks, "moves": moves}


def verb(operation: CheckingOrCalling | CompletionBettingOrRaisingTo | Folding) -> str:
    if isinstance(operation, CompletionBettingOrRaisingTo):
        return f"cbr {operation.amount}"
    return "f" if isinstance(operation, Folding) else "cc"


warnings.filterwarnings("ignore", "There is no reason for this player to fold")
json.dump([read(hand) for hand in HandHistory.load_all(sys.stdin.buffer)], sys.stdout)
