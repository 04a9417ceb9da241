"""At a terminal: the verdict stays in view, and a key gives help or the next kata."""

import contextlib
import time
from collections.abc import Callable
from functools import partial

from harness.app.context import Context
from harness.app.helping.prices import prices
from harness.app.solving.check import CheckOptions, check
from harness.app.solving.saves import POLL_SECONDS, Saves
from harness.app.solving.verdict import VerdictResult
from harness.app.studying.mock_report import end_if_over
from harness.app.submission import Source
from harness.app.words import STAGES
from harness.cli import terminal
from harness.cli.screens.mock import show_mock
from harness.cli.screens.verdict import show_follow_up, show_verdict
from harness.cli.watch import keyboard
from harness.cli.watch.pane import Frame, Pane, Screen
from harness.cli.watch.tasks import MOCK_POLL_SECONDS, Tasks
from harness.errors import BadInput, BrokenKata

TRACE_STEPS = 200
BACK_KEYS = ("v", "\x1b")


def watch_in_a_pane(context: Context, saves: Saves, options: CheckOptions) -> None:
    pane = Pane()
    with (
        Tasks() as checks,
        Tasks() as help_tasks,
        keyboard.listening(pane.invalidate) as read_keys,
        contextlib.suppress(KeyboardInterrupt),
    ):
        watcher = _Watcher(context, saves, options, checks, help_tasks)
        actions: dict[str | None, Callable[[], None]] = {
            "h": watcher.hint,
            "w": watcher.why,
            "t": watcher.trace,
            "n": watcher.next_kata,
        }
        moves: dict[str, Callable[[], None]] = {
            " ": pane.turn_page,
            "up": partial(pane.scroll, -1),
            "down": partial(pane.scroll, 1),
            **dict.fromkeys(BACK_KEYS, watcher.back),
        }
        terminal.clear()
        lone_keys = keyboard.LoneKeys()
        while True:
            keys = read_keys(POLL_SECONDS)
            for move in filter(None, map(moves.get, keys)):
                move()
            if (key := lone_keys.take([key for key in keys if key not in moves])) == "q":
                break
            if key in actions:
                actions[key]()
            watcher.poll()
            pane.draw(watcher.frame)
    terminal.line()


class _View:
    """What is shown for one save, or one key. A task that was cancelled fills in only its own."""

    def __init__(self, screen: Screen, status: str = "") -> None:
        self.screen, self.status, self.warnings = screen, status, dict[str, None]()
        self.has_hints = False

    def warn(self, text: str) -> None:
        self.warnings = self.warnings | {text: None}


class _Watcher:
    def __init__(
        self, context: Context, saves: Saves, options: CheckOptions, checks: Tasks, helps: Tasks
    ) -> None:
        self._catalogue, self._saves, self._options = context.catalogue, saves, options
        self._checks, self._helps = checks, helps
        self._main = _View(_message(f"Watching {saves.path.name}"))
        self._help: _View | None = None
        self._price, self._looked_at_mock = "", time.monotonic()

    @property
    def frame(self) -> Frame:
        shown, keys = self._help or self._main, ["h hint", "w why", "t trace"]
        if shown.has_hints:
            keys[0] = "h more"
        keys += ["n next"] * self._saves.is_own + ["v back"] * bool(self._help) + ["q quit"]
        status = shown.status or self._main.status or self._price
        overlay = self._help.screen if self._help else None
        return Frame(self._main.screen, overlay, tuple(shown.warnings), "  ".join(keys), status)

    def poll(self) -> None:
        is_idle = all([self._checks.is_idle(), self._helps.is_idle()])
        if self._saves.has_a_new_one():
            self.back()
            name = self._saves.path.name
            self._main = _View(_message(f"Checking {name} at {time.strftime('%H:%M:%S')} …"))
            self._start(self._checks, self._main, self._check)
        elif is_idle and time.monotonic() - self._looked_at_mock > MOCK_POLL_SECONDS:
            self._looked_at_mock = time.monotonic()
            if mock := end_if_over(self._context(self._main)):
                self._help, self._price = _View(lambda is_tight: show_mock(mock)), ""

    def back(self) -> None:
        self._helps.cancel()
        self._help = None

    def _context(self, view: _View) -> Context:
        return Context(self._saves.workspace, self._catalogue, view.warn)

    def _start(
        self, tasks: Tasks, view: _View, work: Callable[[Context, Source, _View], None]
    ) -> None:
        context, source, kata = self._context(view), self._saves.source, self._saves.kata

        def task() -> None:
            try:
                work(context, source, view)
            except (BadInput, BrokenKata) as error:
                view.screen = _message(str(error), "note")
            view.status = ""
            self._price = prices(context, kata).in_brief

        tasks.start(task)

    def _start_help(self, label: str, work: Callable[[Context, Source, _View], None]) -> None:
        self._help = _View(_message(f"{label} …"))
        self._start(self._helps, self._help, work)

    def _check(self, context: Context, source: Source, view: _View) -> None:
        def on_progress(stage: str, share: float) -> None:
            view.status = f"{share:.0%} {STAGES[stage].lower()}"

        def on_verdict(result: VerdictResult) -> None:
            view.screen = lambda is_tight: show_verdict(result, is_brief=is_tight)

        checked = check(context, source, self._options, on_progress, on_verdict)

        def screen(is_tight: bool) -> None:
            show_verdict(checked.result, is_brief=is_tight)
            show_follow_up(checked)

        view.screen = screen

    # Help is imported at its key, so that the first verdict does not wait for it.

    def hint(self) -> None:
        from harness.app.helping.hint import earlier_hints, hint
        from harness.cli.screens.hints import show_hints

        kata, wants_another = self._saves.kata, bool(self._help and self._help.has_hints)

        def work(context: Context, source: Source, view: _View) -> None:
            given, view.has_hints = earlier_hints(context, kata), True
            if wants_another or not given.hints:
                given = hint(context, kata)
            else:
                given = given._replace(number=given.hints[-1].number)
            newest_first = given._replace(hints=given.hints[::-1])
            view.screen = lambda is_tight: show_hints(newest_first)

        self._start_help("Finding a hint", work)

    def why(self) -> None:
        from harness.app.helping.why import why
        from harness.cli.screens.clues import show_clues

        def work(context: Context, source: Source, view: _View) -> None:
            found = why(context, source, on_stage=partial(setattr, view, "status"))
            view.screen = lambda is_tight: show_clues(found)

        self._start_help("Looking for the cause", work)

    def trace(self) -> None:
        from harness.app.helping.trace import trace
        from harness.cli.screens.trace import show_trace

        def work(context: Context, source: Source, view: _View) -> None:
            traced = trace(context, source, (), limit=TRACE_STEPS)
            view.screen = lambda is_tight: show_trace(traced, TRACE_STEPS)

        self._start_help("Recording", work)

    def next_kata(self) -> None:
        from harness.app.studying.next_kata import next_kata
        from harness.cli.screens.stubs import show_next

        # Until the check is recorded, its kata would be chosen as unfinished.
        if not self._saves.is_own or not self._checks.is_idle():
            return
        self.back()
        view = _View(_message(""))
        context = self._context(view)
        try:
            chosen = next_kata(context)
        except BadInput as error:
            self._help = _View(_message(str(error), "note"))
            return
        view.screen = lambda is_tight: show_next(chosen)
        if chosen.kata and chosen.file and (chosen.kata != self._saves.kata or chosen.file.written):
            self._saves.wait_for(chosen.kata)
            self._main, self._price = view, prices(context, chosen.kata).in_brief
        else:
            self._help = view


def _message(text: str, style: str = "faint") -> Screen:
    return lambda is_tight: terminal.say(text, style, "")
