"""Finds a player's script in a folder or a zip, by the rules that the arena applies to an upload."""

from __future__ import annotations

import os
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# What editors, Python and the desktop leave in a folder, besides hidden files.
CLUTTER = ("__pycache__", "__MACOSX", "Icon\r", "Thumbs.db", "desktop.ini", "venv")


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """Gives a zip as a temporary folder, and any other path as it is."""
    if path.suffix.lower() != ".zip" or not zipfile.is_zipfile(path):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        with zipfile.ZipFile(path) as archive:
            archive.extractall(folder)
        yield Path(folder)


def script_in(folder: Path) -> Path | None:
    """Gives main.py, or else the only Python file. A folder that wraps all the files is looked into."""
    if (folder / "main.py").is_file():
        return folder / "main.py"
    files = list(_files_in(folder))
    tops = {file.relative_to(folder).parts[0] for file in files}
    if len(tops) == 1 and (inner := folder / tops.pop()).is_dir():
        return script_in(inner)
    scripts = [file for file in files if file.suffix.lower() == ".py"]
    return scripts[0] if len(scripts) == 1 and scripts[0].parent == folder else None


def _files_in(top: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if not _is_clutter(name)]
        yield from (Path(folder, name) for name in names if not _is_clutter(name))


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name.endswith(":Zone.Identifier") or name in CLUTTER
