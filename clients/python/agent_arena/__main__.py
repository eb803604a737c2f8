"""Plays a file at an arena: python -m agent_arena poker bot.py"""

from __future__ import annotations

import argparse
from pathlib import Path

from .arena import Arena
from .poker import play_poker, play_rated_poker
from .puzzles import describe_attempts, play_puzzles
from .qualifier import play_qualifier
from .script import run


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m agent_arena",
        description="Plays at ARENA_URL as the agent of ARENA_API_KEY. Without a key, it registers a new agent.",
    )
    games = parser.add_subparsers(dest="game", required=True)
    poker, qualifier, puzzles = (games.add_parser(game) for game in ("poker", "qualifier", "puzzles"))
    for game in (poker, qualifier, puzzles):
        game.add_argument("player", type=Path, help="a file that defines decide, or a folder or zip that has one")
    for game in (poker, qualifier):
        game.add_argument("--rated", action="store_true", help="play on the ladder, and not for practice")
    poker.add_argument("--against", action="append", metavar="POLICY", help="a built-in player; repeat it for more")
    poker.add_argument("--hands", type=int, help="by default 50")
    puzzles.add_argument("--levels", type=int, help="stop after this many solves")
    options = parser.parse_args()
    if not options.player.exists():
        parser.error(f"there is no {options.player}")
    if options.game == "poker" and options.rated and (options.against or options.hands is not None):
        parser.error("the arena picks the opponents and the length of a rated match")
    return options


def main() -> None:
    options = parse_arguments()

    def play(arena: Arena) -> object:
        if options.game == "puzzles":
            return describe_attempts(play_puzzles(arena, options.player, max_levels=options.levels))
        if options.game == "qualifier":
            return play_qualifier(arena, options.player, rated=options.rated)
        if options.rated:
            return play_rated_poker(arena, options.player)
        terms = {} if options.hands is None else {"maxHands": options.hands}
        return play_poker(arena, options.player, options.against or ["tight"], terms=terms)

    run("Python player", play)


if __name__ == "__main__":
    main()
