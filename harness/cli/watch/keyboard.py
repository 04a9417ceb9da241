"""Keys, as they are pressed. Ctrl-C and Ctrl-Z keep their meaning."""

import contextlib
import os
import re
import sys
import time
from collections.abc import Callable, Iterator

# Takes the seconds to wait, and gives the keys: letters, or names such as "up".
ReadKeys = Callable[[float], list[str]]
# More at once is text that was meant for another window.
MAX_AT_ONCE = 4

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
            return keys if len(keys) <= MAX_AT_ONCE else []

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
            # With nothing to read, the terminal has gone.
            keys = _KEY.findall(os.read(terminal, 4096).decode(errors="replace") or "q")
            return [_ARROWS.get(key, key) for key in keys] if len(keys) <= MAX_AT_ONCE else []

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
