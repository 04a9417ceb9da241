"""The learner's folder and files."""

import errno
import importlib.util
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from harness.errors import BadInput
from harness.problem import stub
from harness.problem.definition import Kata

MAX_SOURCE_BYTES = 2**20
CONFTEST = '''"""Lets pytest, and so your editor, run the katas in this folder."""


def pytest_configure(config):
    config.pluginmanager.import_plugin("harness.pytest_plugin")
'''


class NotText(Exception):
    """A source file that Python could not decode."""


class Workspace(NamedTuple):
    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Workspace":
        """The nearest folder at or above this one that has `katas/`, else this one."""
        places = (folder, *folder.parents)
        return cls(next((place for place in places if os.path.isdir(place / "katas")), folder))

    def file(self, name: str) -> Path:
        return self.root / "katas" / f"{name}.py"

    def kata_files(self) -> set[str]:
        """The names of the katas that have a file."""
        return {path.stem for path in (self.root / "katas").glob("*.py") if os.path.isfile(path)}

    def start(self, kata: Kata) -> bool:
        """Write the stub if the file is missing, and say whether it was."""
        path = self.file(kata.name)
        try:
            path.parent.mkdir(exist_ok=True)
            written = _create(path, stub.render(kata))
        except OSError as error:
            raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
        self.enable_pytest()
        return written

    def enable_pytest(self) -> None:
        try:
            _create(self.root / "katas" / "conftest.py", CONFTEST)
        except OSError:
            return  # Only pytest needs it, and a verdict does not.

    def put_stub_back(self, kata: Kata, kept: bytes) -> bool:
        return replace(self.file(kata.name), stub.render(kata), kept)

    def create_all(self, files: Mapping[Path, str]) -> None:
        """All of these new files, or none."""
        made: list[Path] = []
        try:
            for path, text in files.items():
                path.parent.mkdir(exist_ok=True)
                if not _create(path, text):
                    raise FileExistsError(errno.EEXIST, "it is there already")
                made.append(path)
        except OSError as error:
            for each in made:
                each.unlink()
            raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def replace(path: Path, text: str, kept: bytes) -> bool:
    """Replace the file in one step, unless it has changed since `kept` was read."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        _create(draft, text)
        draft.chmod(path.stat().st_mode)
        if unchanged := path.read_bytes() == kept:
            draft.replace(path)
    except OSError as error:
        raise BadInput(f"Cannot replace {path}: {error.strerror}. It is as it was.") from None
    finally:
        draft.unlink(missing_ok=True)
    return unchanged


def _create(path: Path, text: str) -> bool:
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink()  # Half a stub would later pass for the learner's work.
        raise
    return True


def read_bytes(path: Path, most: int | None = MAX_SOURCE_BYTES) -> bytes:
    try:
        if path.is_dir():
            inside = next(path.glob("*.py"), path / "solution.py")
            raise BadInput(f"{path} is a folder. Name a file, such as {inside}.")
        with path.open("rb") as file:
            data = file.read(most and most + 1)
    except FileNotFoundError:
        raise BadInput(f"There is no file {path}. Check the path.") from None
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if most and len(data) > most:
        raise BadInput(f"{path} is over the limit of 1 MB for a solution.")
    return data


def decode(data: bytes) -> str:
    """As Python itself reads a source file."""
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise NotText("The file is not UTF-8 text. Save it as UTF-8 in your editor.") from None


def holds_stub(kata: Kata, data: bytes) -> bool:
    try:
        return stub.is_untouched(kata, decode(data))
    except NotText:
        return False


def write_whole(path: Path, text: str) -> None:
    """A failure leaves what was there, and no half of a file."""
    try:
        if not _create(path, text):
            replace(path, text, path.read_bytes())
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
