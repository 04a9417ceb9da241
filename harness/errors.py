"""The ways in which a command can end early."""


class BadInput(Exception):
    """What the user gave us cannot be used. The text says why, and what to do."""


class NotText(BadInput):
    def __init__(self, name: object) -> None:
        super().__init__(f"{name} is not UTF-8 text. Save it as UTF-8.")


class BadField(BadInput):
    """One of several named texts cannot be used."""

    def __init__(self, field: str, message: object) -> None:
        super().__init__(str(message))
        self.field = field


class Fault(Exception):
    """A fault of ours, which is never blamed on the learner."""


class Cancelled(Exception):
    """The check was called off."""


class BrokenKata(Exception):
    """A kata's definition cannot be loaded. The text names its file and line."""


class BrokenOwnKata(BrokenKata, BadInput):
    """The same, of a file that is the learner's to fix."""
