"""Calls a player's `decide` as the arena does when it hosts it."""

from __future__ import annotations

import copy
import inspect
import json
import os
import random
import sys
import types
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Union

from .player_files import script_in, unpacked
from .tools import Llm, Tools
from .views import Json

Answer = Mapping[str, Any]

# `decide` itself, or the path of a file that defines it, or of a folder or a zip that holds such a file.
Player = Union[Callable[[Any], Answer], Callable[[Any, Tools], Answer], str, "os.PathLike[str]"]

ANSWER_FIELDS = {
    "poker": ("action", "amount"),
    "qualifier": ("verb", "args", "say", "diary"),
    "puzzles": ("query", "answers"),
}

_views_random = random.Random()


class PlayerError(Exception):
    """A player cannot be loaded, or gave something that is no answer."""


@contextmanager
def episode(player: Player, game: str, llm: Llm | None) -> Iterator[Callable[[Json], Json]]:
    """Gives `decide` for one match or one puzzle level, as a function from the arena's view to plain JSON.

    Its `tools.memory` is new. So are its module variables, if the player is a path.
    """
    with ExitStack() as stack:
        function: Callable[..., Answer] = player if callable(player) else stack.enter_context(_loaded(Path(player)))
        tools = Tools(llm)
        arguments = (tools,) if _takes_tools(function) else ()

        def decide(view: Json) -> Json:
            seed = _views_random.random()
            tools.start_decision(seed)
            return _read_answer(function({**copy.deepcopy(view), "game": game, "random": seed}, *arguments), game)

        yield decide


def _takes_tools(function: Callable[..., Answer]) -> bool:
    try:
        inspect.signature(function).bind("view", "tools")
    except TypeError:
        return False
    return True


@contextmanager
def _loaded(path: Path) -> Iterator[Callable[..., Answer]]:
    """A module of its own, which no import can have cached."""
    with ExitStack() as stack:
        place = stack.enter_context(unpacked(path)).resolve()
        file = script_in(place) if place.is_dir() else place
        if file is None or file.suffix.lower() != ".py" or not file.is_file():
            raise PlayerError(f"{path} is neither a Python file nor a folder or zip with main.py or only one script.")
        module = types.ModuleType(f"player_{uuid.uuid4().hex}")
        module.__file__ = str(file)
        if place.is_dir():
            stack.enter_context(_inside(file.parent))
        sys.modules[module.__name__] = module
        stack.callback(sys.modules.pop, module.__name__, None)
        exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), module.__dict__)  # noqa: S102
        decide = getattr(module, "decide", None)
        if not callable(decide):
            raise PlayerError(f"{file} must define decide(view) or decide(view, tools).")
        yield decide


@contextmanager
def _inside(folder: Path) -> Iterator[None]:
    """A folder's player imports its modules and opens its data by relative paths. Its modules end with the episode."""
    imported_before, folder_before = set(sys.modules), os.getcwd()
    sys.path.insert(0, str(folder))
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(folder_before)
        # Going by top-level names spares the packages of a virtual environment that lies in the folder.
        own_names = {entry.name.removesuffix(".py") for entry in folder.iterdir()}
        for name in set(sys.modules) - imported_before:
            if name.partition(".")[0] in own_names:
                del sys.modules[name]
        sys.path.remove(str(folder))


def _read_answer(answer: Any, game: str) -> Json:
    if not isinstance(answer, Mapping):
        raise PlayerError(f"decide must return a dict, and returned {type(answer).__name__}.")
    fields = {name: answer[name] for name in ANSWER_FIELDS[game] if answer.get(name) is not None}
    try:
        plain: Json = json.loads(json.dumps(fields, default=_plain, allow_nan=False), parse_float=_number)
    except (TypeError, ValueError) as error:
        raise PlayerError(f"The answer must be plain JSON: {error}.") from error
    return plain


def _plain(value: Any) -> Any:
    """numpy's numbers and arrays are numbers and lists."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a value of type {type(value).__name__} is not JSON")


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
