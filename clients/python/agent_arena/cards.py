"""Ranks poker hands with the very numbers that the arena's own evaluator gives."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from functools import cache

CATEGORIES = (
    "high-card",
    "pair",
    "two-pair",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(len(CATEGORIES))

RANK_BITS = 13
ALL_RANKS = (1 << RANK_BITS) - 1
EQUITY_SAMPLES = 1000

# A set of cards is a number with 13 bits for each suit, so the sum of some cards is their set.
CARDS = {
    rank + suit: 1 << (suit_number * RANK_BITS + rank_number)
    for suit_number, suit in enumerate("cdhs")
    for rank_number, rank in enumerate("23456789TJQKA")
}


@cache
def _size(ranks: int) -> int:
    return f"{ranks:b}".count("1")


def _highest(ranks: int, count: int) -> int:
    while _size(ranks) > count:
        ranks &= ranks - 1
    return ranks


def _straight_height(ranks: int) -> int:
    """From 1 for five-high to 10 for ace-high, or 0 without a straight."""
    run = ranks << 1 | ranks >> (RANK_BITS - 1)
    return (run & run >> 1 & run >> 2 & run >> 3 & run >> 4).bit_length()


def _strength(category: int, made: int, kickers: int) -> int:
    return (category << RANK_BITS | made) << RANK_BITS | kickers


def set_of(cards: Iterable[str]) -> int:
    return sum(CARDS[card] for card in cards)


def category_of(strength: int) -> str:
    return CATEGORIES[strength >> 2 * RANK_BITS]


def strength_of(cards: int) -> int:
    """Of the best five in a set of up to seven."""
    suits = clubs, diamonds, hearts, spades = [cards >> shift & ALL_RANKS for shift in (0, 13, 26, 39)]
    # Seven cards that hold a flush or a straight have too few left for a full house or four of a kind.
    for suit in suits:
        if _size(suit) >= 5:
            height = _straight_height(suit)
            return _strength(STRAIGHT_FLUSH, 0, height) if height else _strength(FLUSH, 0, _highest(suit, 5))
    ranks = clubs | diamonds | hearts | spades
    if height := _straight_height(ranks):
        return _strength(STRAIGHT, 0, height)

    twice_or_four_times = ranks ^ clubs ^ diamonds ^ hearts ^ spades
    thrice_or_more = (clubs & diamonds | hearts & spades) & (clubs & hearts | diamonds & spades)
    if quads := twice_or_four_times & thrice_or_more:
        return _strength(QUADS, quads, _highest(ranks ^ quads, 1))
    if trips := _highest(thrice_or_more, 1):
        if pairs := twice_or_four_times | thrice_or_more ^ trips:
            return _strength(FULL_HOUSE, trips, _highest(pairs, 1))
        return _strength(TRIPS, trips, _highest(ranks ^ trips, 2))
    pairs = _highest(twice_or_four_times, 2)
    category = (HIGH_CARD, PAIR, TWO_PAIR)[_size(pairs)]
    return _strength(category, pairs, _highest(ranks ^ pairs, 5 - 2 * _size(pairs)))


def equity_of(hole_cards: Sequence[str], board: Sequence[str], opponents: int, dealer: random.Random) -> float:
    own, known = set_of(hole_cards), set_of(board)
    stub = [card for card in CARDS.values() if not card & (own | known)]
    missing = 5 - len(board)
    won = 0.0
    for _ in range(EQUITY_SAMPLES):
        dealt = dealer.sample(stub, missing + 2 * opponents)
        table = known + sum(dealt[:missing])
        mine = strength_of(table + own)
        others = [strength_of(table + dealt[at] + dealt[at + 1]) for at in range(missing, len(dealt), 2)]
        if mine >= max(others):
            won += 1 / (1 + others.count(mine))
    return won / EQUITY_SAMPLES
