"""The event log of a run, and its profile. Every view of what code did is made from these."""

from typing import Literal, NotRequired, TypedDict

SiteKind = Literal["def", "statement", "if", "choice", "while", "for", "return", "yield"]
EventKind = Literal["call", "line", "branch", "return", "yield", "raise"]
ObjectKind = Literal["list", "tuple", "deque", "set", "dict", "object"]
LookupKind = Literal["read", "write", "membership", "call", "loop", "reversed_loop"]
Role = Literal["stack", "queue", "heap", "max heap"]


class Site(TypedDict):
    """A point in the source that reports when it runs. A "choice" is a conditional expression."""

    kind: SiteKind
    line: int
    # The function that it is in, or that it opens.
    function: str
    # The headers of its function's loops around it, outermost first. A header is not in its loop.
    loops: list[int]
    # How many blocks of its function are around it.
    depth: int
    source: str
    # Its condition as text, in which each number stands for that one of the `operands`.
    pieces: list[str | int]
    operands: list[str]
    # For each operand: the rest of the condition, if that operand is the last to be evaluated.
    endings: list[str]
    # The variables that it reads, and those that it assigns.
    reads: list[str]
    writes: list[str]


class Lookup(TypedDict):
    """A point in the source that may look into a container: `a[i]`, `i in a`, a call, a loop."""

    kind: LookupKind
    container: str
    # Where the container is a variable, or a field of one: the variable, then the fields.
    path: list[str]
    # Where the container comes from another lookup, as `a[i]` does in `a[i][j]`.
    outer: int | None
    # For a loop over a slice, the lookup that takes the slice.
    sliced_by: NotRequired[int]
    # The key, or a loop's target, as text. It is empty where that would be no use as a label.
    key: str
    # The key is the same every time, as in `pair[0]`.
    is_fixed: bool
    # The variables that the key is a fixed distance from, as `i` is 1 above `i - 1`.
    pointers: list[tuple[str, int]]


class Ref(TypedDict):
    """A `HeapObject`, by a number that it keeps for the whole run."""

    ref: int


class Text(TypedDict):
    """A value that JSON would spoil or cannot hold, such as 2.0, inf or a generator."""

    text: str


class HeapObject(TypedDict):
    """A container or an object. It may have more items than are recorded."""

    kind: ObjectKind
    # The name of its class.
    name: str
    length: int
    items: list["Value"]
    # The keys of a dict, or the field names of an object.
    keys: NotRequired[list["Value"]]
    # Its class is one that the judge supplies, such as `ListNode`.
    is_supplied: NotRequired[bool]
    # Of a dict that stands in a value's place, as it was at one moment.
    number: NotRequired[int]


Value = None | bool | int | str | Ref | Text | HeapObject
Variables = dict[str, Value]


class Splice(TypedDict):
    """A change to an object: these entries take the place of those from `start` to `stop`."""

    length: int
    start: int
    stop: int
    items: list[Value]
    keys: NotRequired[list[Value]]


# By an object's number, as text. None is for one that was too far off to be looked at.
HeapChanges = dict[str, HeapObject | Splice | None]


class Access(TypedDict):
    """One run of a lookup."""

    lookup: int
    # The container's number. A string has none.
    of: NotRequired[int]
    # Either one key, with a negative index counted from the start, or the indices of a slice.
    key: NotRequired[Value]
    range: NotRequired[list[int]]
    # The index as the code gave it, if that was negative.
    from_end: NotRequired[int]
    # What was read.
    value: NotRequired[Value]
    # The container had no such key.
    missing: NotRequired[bool]
    # So the lookup raised, which `in`, `get` and a defaultdict do not.
    failed: NotRequired[bool]
    # By the end of the step, the item is no longer at that index.
    moved: NotRequired[bool]


class Event(TypedDict):
    """Something that has just happened. Variables and objects are there only if they changed."""

    kind: EventKind
    site: int
    line: int
    call: int
    variables: NotRequired[Variables]
    objects: NotRequired[HeapChanges]
    accesses: NotRequired[list[Access]]
    # Whether a condition held, or a `for` found another item.
    outcome: NotRequired[bool]
    # The operands that were evaluated, as they were then, each by its index as text.
    seen: NotRequired[dict[str, Value]]
    # What was returned or yielded, or the exception's name.
    value: NotRequired[Value]
    # The exception began here, and is not just passing through.
    is_origin: NotRequired[bool]
    printed: NotRequired[str]


class LoggedCall(TypedDict):
    site: int
    parent: int | None
    # The line of its parent that it was called from.
    line: int
    parameters: list[str]
    # The variables that it shares with others: those of a closure, of `self`, and globals.
    shared: list[str]
    # The call that each variable of its closure belongs to, and -1 for a global.
    owners: NotRequired[dict[str, int]]
    # Its `self`.
    instance: NotRequired[Value]
    # It was running already when the log began.
    is_resumed: NotRequired[bool]


class Log(TypedDict):
    sites: list[Site]
    lookups: list[Lookup]
    calls: list[LoggedCall]
    events: list[Event]
    # What each container was used as, by its number as text.
    roles: dict[str, list[Role]]
    # How many steps came before the first event.
    skipped: int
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
    # About how many steps it has spent on whole containers, and on what it lately did, in words.
    bulk_steps: list[float]
    bulk_words: list[str]
    repeats: list[Repeat]
    cut: bool
    # The clock cut it, so its counts vary from run to run.
    is_timed_out: bool
