"""The event log of a run, and its profile. Every view of what code did is made from these."""

from typing import Literal, NotRequired, TypedDict

SiteKind = Literal["def", "statement", "if", "choice", "while", "for", "return", "yield"]


class Site(TypedDict):
    """A point in the source that reports when it runs. A "choice" is a conditional expression."""

    kind: SiteKind
    line: int
    # The function that it is in, or that it opens.
    function: str
    # How many loops of its function are around it. A loop's header is not inside that loop.
    loops: int
    # How many blocks of its function are around it.
    depth: int
    source: str
    # Its condition as text, in which each number stands for that one of the `operands`.
    pieces: list[str | int]
    operands: list[str]


class Ref(TypedDict):
    """A `HeapObject`, by a number that it keeps for the whole run."""

    ref: int


class Text(TypedDict):
    """A value that JSON would spoil or cannot hold, such as 2.0, inf or a generator."""

    text: str


Value = None | bool | int | str | Ref | Text
Variables = dict[str, Value]


class HeapObject(TypedDict):
    """A container or an object. It may have more items than are recorded."""

    kind: Literal["list", "tuple", "deque", "set", "dict", "object"]
    # The name of its class.
    name: str
    length: int
    items: list[Value]
    # The keys of a dict, or the field names of an object.
    keys: NotRequired[list[Value]]


class Event(TypedDict):
    """Something that has just happened. Variables and objects are there only if they changed."""

    kind: Literal["call", "line", "branch", "return", "yield", "raise"]
    site: int
    line: int
    call: int
    variables: NotRequired[Variables]
    # Each by its number, as text.
    objects: NotRequired[dict[str, HeapObject]]
    # Whether a condition held, or a `for` found another item.
    outcome: NotRequired[bool]
    # The operands that were evaluated, each by its index, as text.
    seen: NotRequired[dict[str, Value]]
    # What was returned or yielded, or the exception's name.
    value: NotRequired[Value]
    printed: NotRequired[str]


class LoggedCall(TypedDict):
    site: int
    parent: int | None
    # The line of its parent that it was called from.
    line: int
    parameters: list[str]
    # The variables that it shares with others: those of a closure, of `self`, and globals.
    shared: list[str]


class Log(TypedDict):
    sites: list[Site]
    calls: list[LoggedCall]
    events: list[Event]
    # The run went on past the last event.
    cut: bool


class Repeat(TypedDict):
    """The commonest arguments of a function, or the value that a line queued most often."""

    site: int
    text: str
    times: int
    distinct: int


class Profile(TypedDict):
    """A log in sums, for runs that are too many or too long for events. Lists go by site."""

    runs: list[int]
    held: list[int]
    seconds: list[float]
    # The names of the types that each operand had.
    types: list[list[list[str]]]
    # The type and length of each container in scope, as they lately were there.
    sizes: list[dict[str, tuple[str, int]]]
    repeats: list[Repeat]
    cut: bool
