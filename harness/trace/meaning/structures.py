"""Which objects are the nodes of a list, a tree, a trie or a graph, by their real references."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypedDict

from harness.trace.meaning.holdings import Holdings
from harness.trace.replay import Moment, replay
from harness.worker.codecs.quad_trees import QUARTERS
from harness.worker.events import Log, Value
from harness.worker.value_text import HeapObjects, fields, is_nested_integer, object_of, ref_of

Family = Literal["chain", "tree", "graph"]
MAX_SAMPLES, MAX_SAMPLED_OBJECTS = 100, 1000
# A field leads back if this share of its links are answered, even where a bug spoils the others.
MIN_ANSWERED = 1 / 3
# The links of the classes that the judge supplies.
_SUPPLIED: dict[tuple[str, ...], Family] = {
    ("left", "right"): "tree",
    ("next",): "chain",
    QUARTERS: "tree",
    ("neighbors",): "graph",
}
# Their further links, whose meaning is known even where the code spoils them or never sets them.
_SUPPLIED_BACK, _SUPPLIED_ASIDE = ("prev", "parent"), ("next", "child")


class NodeClass(TypedDict):
    family: Family
    # The fields that give it its shape, those that undo one of them, and the others that link.
    forward: list[str]
    back: list[str]
    aside: list[str]
    # Classes of one group are drawn together.
    group: str
    is_supplied: bool


class _Link(NamedTuple):
    start: int
    field: str
    end: int


def node_classes(log: Log, holdings: Holdings) -> dict[str, NodeClass]:
    """Returns the classes whose objects lead to others of their kind, and those we supply."""
    direct, held = _targets(holdings)
    instances = {obj["name"]: obj for obj in holdings.objects.values() if obj["kind"] == "object"}
    instances |= {obj["name"]: obj for obj in holdings.objects.values() if obj.get("is_supplied")}
    order = _field_order(holdings)
    classes: dict[str, NodeClass] = {}
    for name, obj in instances.items():
        if is_nested_integer(obj):
            continue
        singles = [field for field in order[name] if name in direct[name, field]]
        holders = [field for field in order[name] if name in held[name, field]]
        given = next((links for links in _SUPPLIED if set(links) <= set(fields(obj))), ())
        given = given if obj.get("is_supplied") else ()
        if given:
            known = [field for field in fields(obj) if field in _SUPPLIED_BACK + _SUPPLIED_ASIDE]
            singles = list(dict.fromkeys(singles + known))
        if singles or holders or given:
            classes[name] = _classify(name, list(_samples(log, name)), singles, holders, given)
    # A trie's own class may stand as its root, with the same field as its nodes have.
    for (name, field), targets in list(held.items()):
        for target in sorted(targets & classes.keys()):
            if field in classes[target]["forward"]:
                classes.setdefault(name, classes[target])
    return classes


def _targets(holdings: Holdings) -> tuple[defaultdict[tuple[str, str], set[str]], ...]:
    """Returns the classes that each field of each class led to: directly, and in a container."""
    direct: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    held: defaultdict[tuple[str, str], set[str]] = defaultdict(set)

    def classes_of(numbers: set[int]) -> set[str]:
        return {holdings.objects[n]["name"] for n in numbers if holdings.kind(n) == "object"}

    for number, values in holdings.fields.items():
        for field, targets in values.items():
            key = holdings.objects[number]["name"], field
            direct[key] |= classes_of(targets)
            held[key].update(*(classes_of(holdings.items[target]) for target in targets))
    return direct, held


def _field_order(holdings: Holdings) -> defaultdict[str, dict[str, None]]:
    order: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for obj in holdings.objects.values():
        order[obj["name"]] |= dict.fromkeys(fields(obj))
    return order


def _samples(log: Log, name: str) -> Iterator[list[_Link]]:
    """Yields the links in reach as each of the judge's calls ends, when none is half made."""
    ends = [
        position
        for position, event in enumerate(log["events"])
        if event["kind"] in ("return", "raise") and log["calls"][event["call"]]["parent"] is None
    ]
    wanted = {*ends[:MAX_SAMPLES], len(log["events"]) - 1}
    for moment in replay(log):
        if moment.position in wanted:
            yield list(_links_in_reach(moment, name))


def _links_in_reach(moment: Moment, name: str) -> Iterator[_Link]:
    waiting: list[Value] = [*moment.variables.values(), moment.event.get("value")]
    met: set[int] = set()
    for value in waiting:
        number, obj = ref_of(value), object_of(value, moment.objects)
        if number is None or not obj or number in met or len(met) == MAX_SAMPLED_OBJECTS:
            continue
        met.add(number)
        waiting += obj["items"]
        for field, item in fields(obj).items() if obj["name"] == name else ():
            yield from (_Link(number, field, end) for end in _ends(item, name, moment.objects))


def _ends(value: Value, name: str, objects: HeapObjects) -> Iterator[int]:
    holder = object_of(value, objects)
    for item in holder["items"] if holder and holder["kind"] != "object" else [value]:
        number, obj = ref_of(item), object_of(item, objects)
        if number is not None and obj and obj["name"] == name:
            yield number


def _classify(
    name: str,
    samples: list[list[_Link]],
    singles: list[str],
    holders: list[str],
    given: tuple[str, ...],
) -> NodeClass:
    # A `random` that happens to point back does not make a list doubly linked.
    never_back = given and ("random", *_SUPPLIED_ASIDE)
    may_lead_back = [field for field in singles if field not in (*given, *never_back)]
    known_back = [field for field in singles if given and field in _SUPPLIED_BACK]
    back = known_back[:1] or _back_field(samples, may_lead_back, holders)
    others = [field for field in [*singles, *holders] if field not in (*given, *back)]
    if given:
        family = _SUPPLIED[given]
    elif len(others) == 1 and not holders:
        family = "chain"
    else:
        family = "tree" if all(_is_forest(links, others) for links in samples) else "graph"
    return NodeClass(
        family=family,
        forward=list(given) or others,
        back=back,
        aside=others if given else [],
        group=name,
        is_supplied=bool(given),
    )


def _back_field(samples: list[list[_Link]], candidates: list[str], holders: list[str]) -> list[str]:
    """Of two fields that undo each other, the one that leads to the oldest node leads back."""
    total, answered, to_oldest = Counter[str](), Counter[str](), Counter[str]()
    partners: defaultdict[str, set[str]] = defaultdict(set)
    for links in samples:
        between: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
        for link in links:
            between[link.start, link.end].add(link.field)
        oldest = min((min(link.start, link.end) for link in links), default=0)
        for link in links:
            answers = between[link.end, link.start] - {link.field}
            total[link.field] += 1
            answered[link.field] += bool(answers)
            to_oldest[link.field] += link.end == oldest
            partners[link.field] |= answers
    likely = [f for f in candidates if answered[f] and answered[f] >= MIN_ANSWERED * total[f]]

    def rank(field: str) -> tuple[bool, int, int]:
        return not partners[field].isdisjoint(holders), len(partners[field]), to_oldest[field]

    return [max(likely, key=rank)] if likely else []


def _is_forest(links: list[_Link], forward: list[str]) -> bool:
    parents = Counter(link.end for link in links if link.field in forward)
    starts = {link.start for link in links if link.field in forward}
    return not parents or (max(parents.values()) == 1 and not starts <= parents.keys())


def trie_dicts(log: Log, holdings: Holdings) -> set[int]:
    """Returns the nested dicts that one variable walked down, and all that are joined to them."""
    children = {
        number: {item for item in items if holdings.kind(item) == "dict"}
        for number, items in holdings.items.items()
        if holdings.kind(number) == "dict"
    }
    values: defaultdict[tuple[int, str], set[int | None]] = defaultdict(set)
    for event in log["events"]:
        for name, value in event.get("variables", {}).items():
            values[log["calls"][event["call"]]["site"], name].add(ref_of(value))
    waiting = [
        number
        for held in values.values()
        for number, below in children.items()
        if number in held and below & held
    ]
    neighbours: defaultdict[int, set[int]] = defaultdict(set, children)
    for number, below in [(number, list(below)) for number, below in children.items()]:
        for child in below:
            neighbours[child].add(number)
    found: set[int] = set()
    for number in waiting:
        if number not in found:
            found.add(number)
            waiting += neighbours[number]
    return found
