"""A tournament's results as pandas data frames."""

from __future__ import annotations

import io
import json
import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .arena import WAIT_SECONDS, Arena
from .views import Json

if TYPE_CHECKING:
    from pandas import DataFrame

NAME_COLUMNS = ("player", "opponent")
PAIR_COLUMNS = ("game", "a", "b", "difference", "ci95_low", "ci95_high", "verdict", "head_to_head")


class TournamentError(Exception):
    """A tournament has no results."""


class Tournament:
    """`results` is results.json. Each data frame is read when it is first used."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        self.results: Json = json.loads(read("results.json"))

    @cached_property
    def standings(self) -> DataFrame:
        """A row for each player and game, and with several games one whose game is "overall"."""
        return self._table("standings.csv")

    @cached_property
    def observations(self) -> DataFrame:
        """A row for each deal, match or level of each player. A player's score is the mean of its rows."""
        return self._table("observations.csv")

    @cached_property
    def pairs(self) -> DataFrame:
        """A row for each two players in each game, with the difference of their scores and the verdict."""
        rankings = {**self.results["games"], "overall": self.results["overall"] or {"pairs": []}}
        rows = [
            (game, pair["a"], pair["b"], pair["difference"], *pair["ci95"], pair["verdict"], pair.get("headToHead"))
            for game, ranking in rankings.items()
            for pair in ranking["pairs"]
        ]
        return _pandas().DataFrame(rows, columns=PAIR_COLUMNS).astype({"head_to_head": float})

    @cached_property
    def transcripts(self) -> DataFrame:
        """A row for each model call, with nested fields as columns such as "reply.text"."""
        return _pandas().json_normalize([json.loads(line) for line in self._read("transcripts.jsonl").splitlines()])

    def _table(self, file: str) -> DataFrame:
        """A name such as 007 stays text, and one such as =x loses the apostrophe that keeps it from spreadsheets."""
        names = {player["name"] for player in self.results["players"]}
        unescaped = {f"'{name}": name for name in names if f"'{name}" not in names}
        table = _pandas().read_csv(io.BytesIO(self._read(file)), dtype=dict.fromkeys(NAME_COLUMNS, str))
        return table.replace({column: unescaped for column in NAME_COLUMNS if column in table})


def read_tournament(folder: str | os.PathLike[str]) -> Tournament:
    """From the --out folder of `arena tournament`."""
    path = Path(folder).resolve()
    if not (path / "results.json").is_file():
        raise TournamentError(f"{folder} has no results.json. `arena tournament` writes it when it ends.")
    return Tournament(lambda file: (path / file).read_bytes())


def fetch_tournament(arena: Arena, tournament_id: str) -> Tournament:
    """From an arena, with the key of the agent that started it. It waits for the end."""
    path = f"/api/tournaments/{tournament_id}"
    while (state := arena.get(path, wait=WAIT_SECONDS))["status"] == "running":
        pass
    if state["status"] != "finished":
        cause = f" {state['failure']['message']}" if state.get("failure") else ""
        raise TournamentError(f"The tournament is {state['status']}, and has no results.{cause}")
    return Tournament(lambda file: arena.request("GET", f"{path}/{file}").content)


def _pandas() -> Any:
    try:
        import pandas
    except ImportError as error:
        raise ImportError("Data frames need pandas: pip install pandas") from error
    return pandas
