"""Keys, as they are pressed. Ctrl-C and Ctrl-Z keep their meaning."""

import contextlib
import os
import re
import sys
import time
from collections.abc import Callable, Iterator

# Takes the seconds to wait, and gives the keys: letters, or names such as "up".
ReadKeys = Callable[[float], list[str]]
PAUSE_SECONDS = 0.25


class LoneKeys:
    """Lets through a key that has a pause on both sides. Others were meant for another window."""

    def __init__(self) -> None:
        self._run: list[str] = []
        self._last_at = 0.0

    def take(self, keys: list[str]) -> str | None:
        if keys:
            self._run, self._last_at = self._run + keys, time.monotonic()
        elif self._run and time.monotonic() - self._last_at > PAUSE_SECONDS:
            run, self._run = self._run, []
            return run[0].lower() if len(run) == 1 else None
        return None


if sys.platform == "win32":
    import msvcrt

    _ARROWS = {"H": "up", "P": "down"}

    def is_available() -> bool:
        return sys.stdin.isatty() and sys.stdout.isatty()

    @contextlib.contextmanager
    def listening(on_resume: Callable[[], None]) -> Iterator[ReadKeys]:
        def read(seconds: float) -> list[str]:
            time.sleep(seconds)
            keys = []
            while msvcrt.kbhit():
                key = msvcrt.getwch()
                keys.append(_ARROWS.get(msvcrt.getwch(), "") if key in "\x00\xe0" else key)
            return keys

        yield read

else:
    import select
    import signal
    import termios
    import tty

    _ARROWS = {"\x1b[A": "up", "\x1bOA": "up", "\x1b[B": "down", "\x1bOB": "down"}
    _KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.|.)?|.", re.DOTALL)

    def is_available() -> bool:
        """A job in the background would be stopped if it took the keys."""
        try:
            is_in_front = os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
        except OSError:
            is_in_front = sys.stdin.isatty()  # It is a terminal that does not control us.
        return is_in_front and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"

    @contextlib.contextmanager
    def listening(on_resume: Callable[[], None]) -> Iterator[ReadKeys]:
        terminal = sys.stdin.fileno()

        def read(seconds: float) -> list[str]:
            if not select.select([terminal], [], [], seconds)[0]:
                return []
            if not (data := os.read(terminal, 4096)):
                raise KeyboardInterrupt  # The terminal has gone.
            keys = _KEY.findall(data.decode(errors="replace"))
            return [_ARROWS.get(key, key) for key in keys]

        def resume(number: int, frame: object) -> None:
            tty.setcbreak(terminal)
            on_resume()

        settings, handler = termios.tcgetattr(terminal), signal.signal(signal.SIGCONT, resume)
        try:
            tty.setcbreak(terminal)
            yield read
        finally:
            signal.signal(signal.SIGCONT, handler)
            with contextlib.suppress(termios.error):
                termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)
