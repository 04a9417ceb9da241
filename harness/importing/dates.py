"""When each file of a folder was submitted: by its name, else by git, else by the file."""

import re
import subprocess
from datetime import datetime
from pathlib import Path

EARLIEST = datetime(2000, 1, 1).timestamp()
GIT_SECONDS = 60
_IN_NAME = re.compile(r"(20\d\d)-(\d\d)-(\d\d)(?:[ T_](\d\d)[-.:_]?(\d\d)[-.:_]?(\d\d))?")
_GIT_LOG = (
    *("git", "-c", "log.showSignature=false", "log", "--no-ext-diff", "--relative", "-z"),
    # A file that was only moved keeps the date of its last change.
    *("--name-status", "--find-renames=100%", "--format=%x01%at", "--", "."),
)


class Dates:
    def __init__(self, folder: Path, now: float) -> None:
        self._folder, self._now, self._committed = folder, now, _commit_times(folder)

    def of(self, path: Path) -> float:
        """`path` is relative to the folder. A date in the future counts as now."""
        time = _time_in(path.name) or self._committed.get(path.as_posix())
        return min(max(EARLIEST, time or (self._folder / path).stat().st_mtime), self._now)


def _time_in(name: str) -> float | None:
    if not (found := _IN_NAME.search(name)):
        return None
    year, month, day = map(int, found.groups()[:3])
    hour, minute, second = map(int, found.groups()[3:]) if found[4] else (12, 0, 0)
    try:
        return datetime(year, month, day, hour, minute, second).timestamp()
    except ValueError:
        return None


def _commit_times(folder: Path) -> dict[str, float]:
    """Returns nothing where git is not installed, or the folder is not under it."""
    try:
        done = subprocess.run(
            _GIT_LOG, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=GIT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return {}
    times: dict[str, float] = {}
    # The commits come newest first, so an old path leads to the one that the file has now.
    moved_to: dict[str, str] = {}
    for commit in done.stdout.decode(errors="surrogateescape").split("\x01")[1:]:
        time, *rest = commit.split("\0")
        fields = (field.lstrip("\n") for field in rest)
        for status in fields:
            path = next(fields, "")
            if status.startswith("R"):
                new = next(fields, "")
                moved_to[path] = moved_to.get(new, new)
            elif status in ("A", "M") and time.isdigit():
                times.setdefault(moved_to.get(path, path), float(time))
    return times
