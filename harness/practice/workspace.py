"""The learner's folder, and their solutions in it."""

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from harness import files
from harness.catalogue.catalogue import Catalogue
from harness.errors import BadInput, BrokenKata
from harness.problem import stub
from harness.problem.definition import Kata
from harness.problem.entries.entry import UNWRITTEN

CONFTEST = b'''"""Lets pytest, and so your editor, run the katas in this folder."""


def pytest_configure(config):
    config.pluginmanager.import_plugin("harness.pytest_plugin")
'''


class Workspace(NamedTuple):
    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Workspace":
        """Returns the nearest folder at or above this one that has `katas/`, else this one."""
        folders = (folder, *folder.parents)
        return cls(next((root for root in folders if os.path.isdir(root / "katas")), folder))

    @property
    def folder(self) -> Path:
        return self.root / "katas"

    def file(self, name: str, suffix: str = ".py") -> Path:
        return self.folder / f"{name}{suffix}"

    def save_times(self) -> dict[str, float]:
        """Returns when each Python file was last saved, by its name."""
        times = {}
        with contextlib.suppress(OSError):
            for entry in os.scandir(self.folder):
                if entry.name.endswith(".py") and entry.is_file():
                    times[entry.name.removesuffix(".py")] = entry.stat().st_mtime
        return times

    def has_work(self, catalogue: Catalogue, name: str) -> bool:
        """Whether the kata's file is more than its stub."""
        try:
            source = files.decode_source(files.read_bytes(self.file(name)))
            return UNWRITTEN not in source or not stub.is_untouched(catalogue.load(name), source)
        except (BadInput, BrokenKata):
            return True

    def start(self, kata: Kata, *, with_constraints: bool = True) -> bool:
        """Writes the stub if the file is missing, and says whether it was."""
        path = self.file(kata.name)
        written = not os.path.exists(path) and self.create(
            path, stub.render(kata, with_constraints=with_constraints).encode()
        )
        self.enable_pytest()
        return written

    def enable_pytest(self) -> None:
        # Only pytest needs it, and a verdict does not.
        with contextlib.suppress(BadInput):
            self.create(self.file("conftest"), CONFTEST)

    def create(self, path: Path, data: bytes) -> bool:
        # If the folder cannot be made, writing the file says why.
        with contextlib.suppress(OSError):
            self.folder.mkdir()
        return files.write(path, data)

    def create_all(self, texts: Mapping[Path, str]) -> None:
        """Writes all of these new files, or none."""
        with contextlib.ExitStack() as undo:
            for path, text in texts.items():
                # Before the write, since Ctrl-C may come just after it.
                undo.callback(_remove_if_ours, path, text.encode())
                if not self.create(path, text.encode()):
                    raise BadInput(f"{path} is there already, and is unchanged.")
            undo.pop_all()


def _remove_if_ours(path: Path, data: bytes) -> None:
    with contextlib.suppress(OSError, BadInput):
        if files.read_if_present(path) == data:
            path.unlink()
