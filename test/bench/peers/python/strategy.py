"""The poker bot that plays both here and under PyPokerEngine."""

import random


def choose(ranks, to_call, pot, may_raise):
    strong = any(rank in "AKQ" for rank in ranks)
    if may_raise and strong and random.random() < 0.3:
        return "raise"
    return "call" if strong or to_call <= pot / 3 else "fold"
