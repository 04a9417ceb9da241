"""Reads and writes the user's files. Each failure is a `BadInput` that names the file."""

import codecs
import contextlib
import importlib.util
import io
import os
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from harness.errors import BadInput, NotText

MB = 2**20
WAIT_SECONDS = 3.0


def expand_home(path: Path) -> Path:
    """`Path.expanduser` raises for a `~name` that is no user's."""
    return Path(os.path.expanduser(path))


def read_bytes(path: Path, max_bytes: int | None = None) -> bytes:
    try:
        if path.is_dir():
            inside = next(path.glob("*.py"), path / "NAME")
            raise BadInput(f"{path} is a folder. Name a file, such as {inside}.")
        with path.open("rb") as file:
            return read_stream(file, str(path), max_bytes)
    except FileNotFoundError:
        raise BadInput(f"There is no file {path}. Check the path.") from None
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def read_stream(stream: BinaryIO, name: str, max_bytes: int | None) -> bytes:
    data = stream.read(-1 if max_bytes is None else max_bytes + 1)
    if max_bytes is not None and len(data) > max_bytes:
        limit = f"{max_bytes // MB} MB" if max_bytes >= MB else f"{max_bytes // 1000} KB"
        raise BadInput(f"{name} is over the limit of {limit}.")
    return data


def read_if_present(path: Path, max_bytes: int | None = None) -> bytes | None:
    return read_bytes(path, max_bytes) if os.path.exists(path) else None


def decode(data: bytes, name: object) -> str:
    """UTF-8 with or without its mark, with every line ending as a newline."""
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise NotText(name) from None


def read_text(path: Path, max_bytes: int) -> str:
    return decode(read_bytes(path, max_bytes), path)


def decode_source(data: bytes, name: object = "The file") -> str:
    """As Python itself reads a source file, which may declare its encoding."""
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise NotText(name) from None


def encode(text: str, name: object, *, like: bytes, is_source: bool) -> bytes:
    """Keeps the line endings and the mark of what it is `like`. Code may name its codec."""
    import tokenize

    text = text.replace("\n", "\r\n") if b"\r\n" in like else text
    mark = codecs.BOM_UTF8 if like.startswith(codecs.BOM_UTF8) else b""
    try:
        data = mark + text.encode()
        if is_source:
            data = text.encode(tokenize.detect_encoding(io.BytesIO(data).readline)[0])
            importlib.util.decode_source(data)  # In UTF-16, the declaration itself is unreadable.
    except (SyntaxError, UnicodeError, LookupError):
        raise BadInput(f"{name} cannot be written in the encoding that it declares.") from None
    return data


def write(path: Path, data: bytes, *, replacing: bytes | None = None) -> bool:
    """Writes the file whole or not at all, and only if it still holds what it is `replacing`.

    None stands for no file. Returns whether it was written.
    """
    if replacing is None and os.path.exists(path):
        return False
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with _locked(target):
            if read_if_present(target) != replacing:
                return False
            if replacing is not None:
                target.open("ab").close()  # A rename would go through a read-only file.
                with contextlib.suppress(OSError):  # Not every file system has modes.
                    draft.chmod(target.stat().st_mode)
            _patiently(lambda: draft.replace(target))
        return True
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. It is as it was.") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def overwrite(path: Path, data: bytes, find_loss: Callable[[bytes], str]) -> None:
    """Writes a file that we may have written before, unless `find_loss` names what only it has."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise BadInput(f"{path} is no plain file. Give another path.")
    while True:
        old = read_if_present(path)
        if old and (loss := find_loss(old)):
            raise BadInput(f"{path} is there already, and is unchanged. {loss}")
        if write(path, data, replacing=old):
            return


@contextlib.contextmanager
def _locked(target: Path) -> Iterator[None]:
    """Keeps two of our writers from both finding the file unchanged."""
    lock = target.with_name(f".{target.name}.lock")
    # One that is still there after the wait was left by a crash, and becomes ours.
    with contextlib.suppress(FileExistsError):
        _patiently(lambda: lock.touch(exist_ok=False))
    try:
        yield
    finally:
        lock.unlink(missing_ok=True)


def _patiently(action: Callable[[], object]) -> None:
    """Waits out another writer or, on Windows, anyone who has the file open."""
    deadline = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(FileExistsError, PermissionError):
            action()
            return
        time.sleep(0.01)
    action()
