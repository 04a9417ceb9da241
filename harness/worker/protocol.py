"""What the judge and the worker say to each other.

Each message is one line: a JSON header, a tab, and a JSON payload. The payload is the source for
a `Load`, the arguments for a `Run`, and the answer for a `Reply`.
"""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict

if TYPE_CHECKING:
    from harness.worker.events import Log, Profile

# The name under which a solution's frames appear.
FILENAME = "<solution>"
# Written to the output after each request, so that prints go with their case.
END_OF_OUTPUT = b"\0\x1ekata\x1e\0"
# A line that starts otherwise is part of a stack that `faulthandler` wrote.
START_OF_MESSAGE = b'["'
# Bound now, in case a solution replaces them.
_dumps, _loads = json.dumps, json.loads

# The name of a codec, then what it takes, as in ["list", ["tree"]].
Descriptor = list["str | int | Descriptor"]
Probe = Literal["memory", "calls", "lines", "reads", "log", "profile"]
Status = Literal[
    "began",  # The solution has started, and the real reply will follow.
    "returned",
    "raised",
    "unreadable",  # It returned something that is no answer, such as a list with a cycle.
    "time_limit",
    "memory_limit",
    "stopped",  # It used up its budget of steps.
    "died",
    "skipped",  # An earlier request ended the worker, or did not load.
    "cancelled",
    "fault",  # The worker itself failed.
]


class Signature(NamedTuple):
    name: str
    params: list[Descriptor]
    # None where what it returns is not looked at.
    returns: Descriptor | None


class Interface(NamedTuple):
    """What a solution must offer, and how to call it."""

    kind: Literal[
        "method", "in_place", "first_k", "design", "drained", "pair", "round_trip", "functions"
    ]
    # The names that its class may have.
    classes: list[str]
    methods: list[Signature]
    constructor: list[Descriptor]
    # The index of the argument that is judged, for work done in place.
    changes: int = 0
    # For a method's name, another under which a solution may have it.
    aliases: tuple[tuple[str, str], ...] = ()
    # Its answers are random, so each case seeds `random` anew.
    is_random: bool = False


class Load(NamedTuple):
    interface: Interface
    prelude: bool
    # Makes the code count its steps, so that a `Run` can give it a budget.
    counted: bool = False
    # Makes it report what it does, for the probes "log" and "profile".
    instrumented: bool = False
    # Puts the worker in the sandbox, for good. It must not have run any code outside it.
    sandboxed: bool = False
    # Makes instrumented code also report the cells that it reads and writes.
    traced: bool = False


class Draws(NamedTuple):
    """After a case, more answers to count. Each round is the case on an object of its own."""

    rounds: int
    # How often a round then makes its last call again. With 0, its whole answer is one draw.
    repeats: int = 0
    # A method to call before each repeat.
    resets: str = ""
    # It goes into every seed, so that two solutions can draw independently of each other.
    salt: str = ""


class Run(NamedTuple):
    # Load the file anew first, so that nothing is left over from earlier cases.
    fresh: bool = False
    # Let the decoder of a round trip share the encoder's load.
    one_load: bool = False
    probe: Probe | None = None
    step_budget: int = 0
    # The probe "log" starts after this many steps.
    skipped_steps: int = 0
    # It ends after this many events, if that is fewer than usual.
    max_events: int = 0
    draws: Draws | None = None


class Trial(NamedTuple):
    """Many quick runs of other source for the loaded interface.

    Its payload is a list of sources, and one of cases as JSON. Its answer has a `Tried` for each.
    """

    budgets: list[int]


class Tried(NamedTuple):
    # The JSON that each case gave, or None, up to the first that runs more lines than its budget.
    answers: list[str | None]
    lines: int


class Batch(NamedTuple):
    """Many runs of the loaded solution, each with a budget of work as `meter` counts it.

    Its payload is a list of cases. Its answer has a `Measurement` of each, up to the case that
    takes the total past `max_work`.
    """

    budgets: list[int]
    max_work: int
    # A case that has passed, to run first after a load, since a first call may build a table.
    warm_up: Sequence[Any] = ()


class Measurement(NamedTuple):
    # As JSON. None where the run raised, gave no readable answer, or was stopped.
    answer: str | None
    work: int
    was_stopped: bool
    coverage: str


WorkerRequest = Load | Run | Trial | Batch


class Facts(TypedDict, total=False):
    """What was seen beside the answer."""

    gave_none: bool
    # Every item of the result is one and the same list.
    aliased: bool
    # What an in-place method returned, as JSON.
    copy: str
    encoded: str
    # The call of a class that failed. The constructor is call 0.
    call: int
    # The distinct answers that were drawn, as JSON, and for each round its indices into them.
    drawn: tuple[str, list[list[int]]]
    # What that took, in CPU time and on the clock.
    drawing_time: tuple[float, float]
    # The case itself was answered, and the failure came in the draws after it.
    was_drawing: bool
    # A runaway recursion: a call that was entered again while it ran, or else the last one.
    reentered: str
    last_call: str
    # The stack was too deep to write out.
    deep: bool
    # The time ran out on the clock, and not in work.
    idle: bool
    # What the sandbox has refused or discarded since the last `Load`.
    effects: list[str]
    steps: int
    bytes: int
    calls: int
    reads: int
    log: "Log"
    profile: "Profile"


class Reply(NamedTuple):
    status: Status
    message: str = ""
    error: str = ""
    # The solution's own frames as (line, function), innermost last.
    frames: tuple[tuple[int, str], ...] = ()
    facts: Facts | None = None
    # The solution's CPU time and its time on the clock.
    seconds: float = 0
    wall: float = 0
    peak_bytes: int = 0
    # The worker's own id and all its CPU time so far, for the judge to watch it by.
    pid: int = 0
    cpu: float = 0


def write_request(request: WorkerRequest, cpu_limit: float, payload: str) -> bytes:
    return f"{_dumps([type(request).__name__, cpu_limit, *request])}\t{payload}\n".encode()


def read_request(line: bytes) -> tuple[WorkerRequest, float, bytes]:
    header, _, payload = line.partition(b"\t")
    name, cpu_limit, *fields = _loads(header)
    for kind in (Run, Trial, Batch):
        if name == kind.__name__:
            return kind(*fields), cpu_limit, payload
    interface = Interface(*fields[0])
    methods = [Signature(*method) for method in interface.methods]
    return Load(interface._replace(methods=methods), *fields[1:]), cpu_limit, payload


def write_reply(reply: Reply, answer: str) -> bytes:
    return f"{_dumps(reply)}\t{answer}\n".encode()


def read_reply(line: bytes) -> tuple[Reply, str]:
    header, _, answer = line.decode().partition("\t")
    return Reply(*_loads(header)), answer.rstrip()
