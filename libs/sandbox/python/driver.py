"""Runs one player's `decide` for the arena, which sends and reads a line of JSON at a time.

The player shares this process, so the arena trusts nothing that comes from here.
"""

from __future__ import annotations

import _random
import _thread
import io
import json
import os
import sys

# Every episode starts an interpreter, and importing `typing` would slow that.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Json = dict[str, Any]

MAX_TEXT_LENGTH = 16_001
MAX_FAULT_LENGTH = 4000
RESERVE_BYTES = 8 * 2**20

NO_DECIDE = (
    "The player must define decide(view) or decide(view, tools). "
    'A program that reads its views from stdin runs on the command line, as "cmd:python3 FILE".'
)
NO_MODULE = (
    ". A player can import only the packages installed for the arena's PYTHON, and its own files. "
    "To give several files, give their folder, with a main.py."
)


def plain(value: Any) -> Any:
    """numpy's numbers and arrays are numbers and lists."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a value of type {type(value).__name__} is not JSON")


class Channel:
    """The line to the arena. It moves off the standard streams, so that nothing the player prints can be taken for it."""

    def __init__(self) -> None:
        self.incoming = os.fdopen(os.dup(0), "rb")
        self.outgoing = os.fdopen(os.dup(1), "wb")
        self.encoder = json.JSONEncoder(default=plain, check_circular=False, allow_nan=False, separators=(",", ":"))
        self.asking = _thread.allocate_lock()
        self.max_length = sys.maxsize
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def send(self, *message: Any) -> None:
        line = self.encoder.encode(message)
        if len(line) > self.max_length:
            raise ValueError(f"it may have {self.max_length} characters at most")
        self.outgoing.write(line.encode() + b"\n")
        self.outgoing.flush()

    def receive(self) -> Any:
        line = self.incoming.readline()
        if not line:
            os._exit(0)
        return json.loads(line.decode())

    def ask(self, *message: Any) -> Any:
        """One at a time, so that each of a player's threads gets its own reply."""
        with self.asking:
            self.send(*message)
            return self.receive()


class Log(io.TextIOBase):
    """Stands in for stdout and stderr, and sends each line to the seat's log until that is full."""

    encoding = "utf-8"

    def __init__(self, channel: Channel, lines: int, line_length: int) -> None:
        self.channel = channel
        self.lines_left = lines
        self.line_length = line_length
        self.unfinished = ""
        self.buffer = os.fdopen(2, "wb", closefd=False)

    def write(self, text: str) -> int:
        if self.lines_left > 0:
            *lines, rest = (self.unfinished + text).split("\n")
            self.unfinished = rest[: self.line_length]
            for line in lines[: self.lines_left]:
                self.lines_left -= 1
                self.channel.send("log", line[: self.line_length])
        return len(text)

    def fileno(self) -> int:
        return 2

    def reconfigure(self, **_: Any) -> None:
        """Scripts often call this on stdout, and there is nothing to change."""

    def end_line(self) -> None:
        if self.unfinished:
            self.write("\n")


class ModelError(Exception):
    """No reply came to `tools.llm`."""


class Tools:
    def __init__(self, channel: Channel, names: list[str]) -> None:
        self.memory: Json = {}
        self._channel = channel
        for name in names:
            snake_case = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name)
            for spelling in (name, snake_case):
                setattr(self, spelling, self._tool(name))

    def llm(self, prompt: str) -> str:
        reply = self._channel.ask("llm", prompt[:MAX_TEXT_LENGTH] if isinstance(prompt, str) else None)
        if "error" in reply:
            raise ModelError(reply["error"])
        return str(reply["text"])

    def _tool(self, name: str) -> Callable[..., Any]:
        def call(*args: Any, **named: Any) -> Any:
            result = self._channel.ask("tool", name, args, named)
            if "error" in result:
                raise TypeError(result["error"])
            return result["value"]

        return call


def report(error: BaseException, folder: str) -> Json:
    """The fault, with only the player's own frames in its traceback."""
    import traceback

    kinds = {MemoryError: "memory", RecursionError: "stack", ModelError: "llm"}
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(folder)]
    summary = traceback.format_exception_only(type(error), error)
    fault: Json = {
        "kind": next((kind for cause, kind in kinds.items() if isinstance(error, cause)), "error"),
        "message": summary[-1].strip()[:MAX_FAULT_LENGTH],
        "traceback": "".join(traceback.format_list(frames[-20:]) + summary).replace(folder, "")[-MAX_FAULT_LENGTH:],
    }
    if isinstance(error, ModuleNotFoundError):
        fault["message"] += NO_MODULE
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(folder):
        fault.update(file=(error.filename or "").removeprefix(folder), line=error.lineno)
    elif frames:
        fault.update(file=frames[-1].filename.removeprefix(folder), line=frames[-1].lineno)
    return fault


def limit_resources(limits: dict[str, int]) -> None:
    import resource

    for name, most in limits.items():
        kind = getattr(resource, name)
        allowed = resource.getrlimit(kind)[1]
        limit = most if allowed == resource.RLIM_INFINITY else min(most, allowed)
        resource.setrlimit(kind, (limit, limit))


def write_files(files: dict[str, str]) -> None:
    import binascii

    for path, content in files.items():
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "wb") as file:
            file.write(binascii.a2b_base64(content))


def seed_generators(seed: int) -> None:
    """Only those that the player has imported, since seeding is a good part of a quick decision."""
    if "random" in sys.modules:
        sys.modules["random"].seed(seed)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed)


class SeedOnImport:
    """Seeds `random` and numpy's generators as they are first imported, so that a top level is repeatable too."""

    def __init__(self) -> None:
        self.seed = 0
        # A package's start-up hook may have imported it.
        if "random" in sys.modules:
            self.take_over(sys.modules["random"])

    def take_over(self, module: Any) -> None:
        module.seed(self.seed)
        if module.__name__ == "random":
            # `numpy.random.default_rng()` draws its seed through this.
            module._urandom = self.random_bytes

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if name not in ("random", "numpy.random"):
            return None
        from importlib.machinery import PathFinder

        spec: Any = PathFinder.find_spec(name, path, target)
        if spec is None:
            return None
        run_module = spec.loader.exec_module

        def run_and_seed(module: Any) -> None:
            run_module(module)
            self.take_over(module)

        spec.loader.exec_module = run_and_seed
        return spec

    def random_bytes(self, count: int) -> bytes:
        self.seed += 1
        return _random.Random(self.seed).getrandbits(8 * count).to_bytes(count, "little")


def load_player(tools: Tools) -> Callable[[Json], Any]:
    """Gives `decide` as a function of the view alone."""
    decide: Any = getattr(__import__("main"), "decide", None)
    if not callable(decide):
        raise TypeError(NO_DECIDE)
    if hasattr(decide, "__code__") and not hasattr(decide, "__wrapped__"):
        code = decide.__code__
        takes_tools = code.co_argcount - hasattr(decide, "__self__") > 1 or bool(code.co_flags & 4)
    else:
        import inspect

        takes_tools = len(inspect.signature(decide).parameters) > 1
    return (lambda view: decide(view, tools)) if takes_tools else decide


def send_answer(channel: Channel, answer: Any, fields: list[str]) -> None:
    if isinstance(answer, dict):
        answer = {field: answer[field] for field in fields if field in answer}
    try:
        channel.send("answer", answer)
    except (TypeError, ValueError, RecursionError) as error:
        channel.send("fault", {"kind": "malformed", "message": f"The answer must be plain JSON: {error}."})


def main() -> None:
    channel = Channel()
    setup = channel.receive()
    folder = os.path.join(os.getcwd(), "")
    write_files(setup.pop("files"))
    if setup["resources"]:
        limit_resources(setup["resources"])
    log = sys.stdout = sys.stderr = Log(channel, setup["logLines"], setup["logLineLength"])
    sys.argv = ["main.py"]
    sys.path[0] = folder
    seeding = SeedOnImport()
    sys.meta_path.insert(0, seeding)
    channel.max_length = setup["answerLength"]
    # The player may take all the memory that there is, and reporting that needs some.
    reserve = [bytes(RESERVE_BYTES)]

    def send_fault(error: BaseException) -> None:
        if isinstance(error, MemoryError):
            reserve.clear()
        log.end_line()
        channel.send("fault", report(error, folder))

    try:
        decide = load_player(Tools(channel, setup["toolNames"]))
    except BaseException as error:  # noqa: BLE001
        send_fault(error)
        return
    log.end_line()
    channel.send("answer", None)

    while True:
        view, seeding.seed = channel.receive()
        seed_generators(seeding.seed)
        try:
            answer = decide(view)
        except BaseException as error:  # noqa: BLE001
            send_fault(error)
        else:
            log.end_line()
            send_answer(channel, answer, setup["answerFields"])


main()
