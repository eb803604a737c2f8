"""Plays at an Agent Arena with the same `decide(view, tools)` that the arena itself can host."""

from .arena import Arena
from .errors import ArenaError, NoAnswer
from .player import Player, PlayerError
from .poker import PokerResult, play_poker, play_poker_seat, play_rated_poker
from .puzzles import PuzzleAttempt, describe_attempts, play_puzzles
from .qualifier import QualifierResult, play_qualifier
from .retries import Retry
from .script import run
from .tools import ModelError, Tools
from .tournaments import Tournament, TournamentError, fetch_tournament, read_tournament
from .views import Json, PokerView, PuzzleView, QualifierView

__all__ = [
    "Arena",
    "ArenaError",
    "Json",
    "ModelError",
    "NoAnswer",
    "Player",
    "PlayerError",
    "PokerResult",
    "PokerView",
    "PuzzleAttempt",
    "PuzzleView",
    "QualifierResult",
    "QualifierView",
    "Retry",
    "Tools",
    "Tournament",
    "TournamentError",
    "describe_attempts",
    "fetch_tournament",
    "play_poker",
    "play_poker_seat",
    "play_puzzles",
    "play_qualifier",
    "play_rated_poker",
    "read_tournament",
    "run",
]
