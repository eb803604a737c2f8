from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from typing import Any, TypedDict

from .cards import CARDS, category_of, equity_of, set_of, strength_of
from .views import Json

MAX_OPPONENTS = 8

# Gives a model's reply to a prompt.
Llm = Callable[[str], str]


class ModelError(Exception):
    """No reply came to `tools.llm`."""


class HandRank(TypedDict):
    category: str
    strength: int


class Tools:
    """The second argument of `decide`. It has what hosted code gets, under the same names."""

    def __init__(self, llm: Llm | None = None) -> None:
        self.memory: Json = {}
        self._llm = llm
        self._seed = random.Random().random()

    def start_decision(self, seed: float) -> None:
        """The same question gets the same estimate throughout a decision."""
        self._seed = seed

    def equity(
        self,
        hole_cards: Sequence[str] | None = None,
        board: Sequence[str] | None = None,
        opponents: int | None = None,
        *,
        holeCards: Sequence[str] | None = None,
    ) -> float:
        """The share of the pot against random hands, from 1,000 deals."""
        tool = "tools.equity(holeCards, board, opponents)"
        own = _listed(holeCards if hole_cards is None else hole_cards)
        dealt = _listed([] if board is None else board)
        if own is None or len(own) != 2:
            raise TypeError(f"{tool}: holeCards must be a list of two cards.")
        if dealt is None or len(dealt) not in (0, 3, 4, 5):
            raise TypeError(f"{tool}: board must be a list of 0, 3, 4 or 5 cards.")
        if opponents is not None and opponents not in range(1, MAX_OPPONENTS + 1):
            raise TypeError(f"{tool}: opponents must be a whole number from 1 to {MAX_OPPONENTS}.")
        _check_cards(tool, own + dealt)
        return equity_of(own, dealt, int(opponents or 1), random.Random(self._seed))

    def hand_rank(self, cards: Sequence[str]) -> HandRank:
        """Of the best hand in 1 to 7 cards. The higher strength wins."""
        tool = "tools.handRank(cards)"
        listed = _listed(cards)
        if not listed or len(listed) > 7:
            raise TypeError(f"{tool}: cards must be a list of 1 to 7 cards.")
        _check_cards(tool, listed)
        strength = strength_of(set_of(listed))
        return {"category": category_of(strength), "strength": strength}

    handRank = hand_rank

    def llm(self, prompt: str) -> str:
        if self._llm is None:
            raise ModelError("This player has no model. Give its play loop llm=, a function from a prompt to a reply.")
        return self._llm(prompt)


def _listed(value: Any) -> list[Any] | None:
    plain = value.tolist() if hasattr(value, "tolist") else value
    return list(plain) if isinstance(plain, (list, tuple)) else None


def _check_cards(tool: str, cards: list[Any]) -> None:
    for index, card in enumerate(cards):
        if not isinstance(card, str) or card not in CARDS:
            raise TypeError(f"{tool}: A card is a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), such as As.")
        if card in cards[:index]:
            raise TypeError(f"{tool}: The card {card} appears twice.")
