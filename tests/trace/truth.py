"""Runs a solution again, and at each step holds what the page drew against the live objects.

It takes from the recorder only the moments of the steps, and the numbers that name the nodes.
"""

import ast
import contextlib
import json
import re
import sys
from collections import Counter, deque
from types import BuiltinFunctionType

from harness.worker.codecs.nested_integers import NestedInteger, written_form
from harness.worker.hooks import HOOKS
from harness.worker.instrument import instrumented
from harness.worker.recorder import Recorder
from harness.worker.steps import OutOfSteps
from tests.trace.drawings import prepared_call

SPY = "__spy__"
CONTAINERS = (list, tuple, deque, set, frozenset, dict)
SCALARS = (int, float, str, type(None))
MAX_WHOLE_LENGTH, MAX_WHOLE_SIDE, MAX_RINGS = 100, 30, 60
UNKNOWN = object()


def assert_true_to_the_run(kata, source, case, steps):
    tree, sites, lookups = instrumented(source, with_lookups=True)
    call = prepared_call(kata, source, case, ast.fix_missing_locations(Spying().visit(tree)))
    checker = Checker(sites, lookups, steps, case)
    for names in call.program._namespaces:
        names[SPY] = checker.spy
    with (
        call.program.reporting_to(checker),
        contextlib.redirect_stdout(checker.printed),
        contextlib.suppress(OutOfSteps, LookupError),
    ):
        call.run()
    if checker.failure:
        raise checker.failure
    assert len(checker.log["events"]) == len(steps)
    for event, outcome, text in checker.conditions:
        assert event["outcome"] == outcome, text


class Spying(ast.NodeTransformer):
    """Puts a stand-in in the place of each container that a function looks into."""

    def __init__(self):
        self.depth = 0

    def visit_FunctionDef(self, node):
        self.depth += 1
        node.body = [self.visit(statement) for statement in node.body]
        self.depth -= 1
        return node

    def spied(self, node, index_name=""):
        if not self.depth:
            return node
        return ast.Call(ast.Name(SPY, ast.Load()), [node, ast.Constant(index_name)], [])

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Del):
            key = node.slice.args[1] if HOOKS in ast.unparse(node.slice)[:20] else None
            is_named = isinstance(key, ast.Name) and "[" not in ast.unparse(node.value)
            node.value = self.spied(node.value, key.id if is_named else "")
        return node

    def visit_Compare(self, node):
        self.generic_visit(node)
        if isinstance(node.ops[-1], ast.In | ast.NotIn):
            node.comparators[-1] = self.spied(node.comparators[-1])
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        if re.search(r"\.(get|setdefault|pop)\)$", ast.unparse(node.func)):
            node.func = self.spied(node.func)
        return node


class Spy:
    def __init__(self, target, index_name, note):
        self._target, self._index_name, self._note = target, index_name, note

    def __getitem__(self, key):
        self._note(self._target, key, "read", self._index_name)
        return self._target[key]

    def __setitem__(self, key, value):
        self._note(self._target, key, "written", self._index_name)
        self._target[key] = value

    def __contains__(self, key):
        if (is_in := key in self._target) and isinstance(self._target, dict | set):
            self._note(self._target, key, "read", "")
        return is_in

    def __call__(self, *arguments, **options):
        owner = getattr(self._target, "__self__", None)
        is_keyed = isinstance(self._target, BuiltinFunctionType) and isinstance(owner, dict)
        if is_keyed and arguments[0] in owner:
            self._note(owner, arguments[0], "read", "")
        return self._target(*arguments, **options)


class Checker(Recorder):
    def __init__(self, sites, lookups, steps, case):
        super().__init__(sites, lookups, skipped=0, max_events=0)
        self.failure, self._steps, self._case = None, steps, case
        self._touches, self._roots, self._copies = {}, {}, {}
        self.conditions = []

    def _is_full(self):
        return len(self.log["events"]) >= len(self._steps)

    def spy(self, target, index_name):
        own = frame = sys._getframe(1)
        while frame.f_code not in self._definitions:
            frame = frame.f_back

        def note(container, key, kind, name):
            keys, length = [key], None
            if isinstance(container, list | tuple | deque | str):
                length = len(container)
                keys = range(length)[key] if isinstance(key, slice) else [key + length * (key < 0)]
            is_plain = own is frame and not isinstance(key, slice)
            touches = self._touches.setdefault(frame, [])
            if kind == "read" or not isinstance(key, slice):
                touches += [(container, at, kind, name * is_plain, length) for at in keys]

        return Spy(target, index_name, note)

    def caught(self):
        self._touches.pop(sys._getframe(1), None)
        self._forget(sys._getframe(1))

    def _add(self, frame, kind, site):
        event = super()._add(frame, kind, site)
        position, call = len(self.log["events"]) - 1, self.log["calls"][event["call"]]
        self._roots[event["call"]] = self._roots.get(call["parent"], frame)
        step = Step(self, frame, self._roots[event["call"]], event, self._touches.pop(frame, []))
        try:
            step.check(self._steps[position])
        except AssertionError as error:
            error.add_note(f"At step {position + 1}, on line {event['line']}.")
            self.failure = self.failure or error
        self._copies = step.copies
        return event


def end_of(text, start, value):
    """Returns where the drawn text of `value` ends, if that is what stands at `start`."""
    if isinstance(value, NestedInteger):
        shown = re.match(r"‹(.*?)(…?)›", text[start:])
        whole = json.dumps(written_form(value))
        is_true = shown and (whole.startswith(shown[1]) if shown[2] else whole == shown[1])
        return start + shown.end() if is_true else None
    if text.startswith("‹", start):
        return (
            None if isinstance(value, (*SCALARS, list, tuple, set)) else text.index("›", start) + 1
        )
    if isinstance(value, str):
        expected = json.dumps(value, ensure_ascii=False)
    elif isinstance(value, (*SCALARS, range)):
        expected = repr(value)
    elif isinstance(value, CONTAINERS) or is_instance(value):
        return end_of_contents(text, start, value)
    else:
        expected = f"<{type(value).__name__}>"
    return start + len(expected) if text.startswith(expected, start) else None


def end_of_contents(text, start, value):
    if isinstance(value, set | frozenset) and not value:
        return start + len("set()") if text.startswith("set()", start) else None
    if not isinstance(value, CONTAINERS):
        start += len(type(value).__name__)
        entries = [(f"{name}=", field) for name, field in fields(value).items()]
    else:
        entries = list(value.items() if isinstance(value, dict) else ((UNKNOWN, v) for v in value))
    at = start + 1
    while entries and not text.startswith("…", at):
        choices = entries if isinstance(value, set | frozenset) else entries[:1]
        ends = ((end_of_entry(text, at, value, *entry), entry) for entry in choices)
        at, entry = next(((end, e) for end, e in ends if end and text[end] in ",)]}"), (None, None))
        if at is None:
            return None
        entries.pop(next(index for index, other in enumerate(entries) if other is entry))
        at += len(re.match(r",? ?", text[at:])[0])
    at += bool(entries)
    return at + 1 if text[at : at + 1] in (")", "]", "}") else None


def end_of_entry(text, at, container, key, item):
    if isinstance(container, dict):
        at = end_of(text, at, key)
        return at and end_of(text, at + len(": "), item)
    if key is not UNKNOWN and not text.startswith(key, at):
        return None
    return end_of(text, at + (0 if key is UNKNOWN else len(key)), item)


def is_instance(value):
    return not callable(value) and (hasattr(value, "__dict__") or hasattr(value, "__slots__"))


def fields(value):
    names = [*getattr(value, "__slots__", ()), *getattr(value, "__dict__", ())]
    return {name: getattr(value, name) for name in names if not callable(getattr(value, name))}


def shows(text, value):
    return end_of(text, 0, value) == len(text)


def shows_as_cell(text, item, container):
    if isinstance(container, str):
        return text == item
    return text == "FT"[item] if isinstance(item, bool) else shows(text, item)


def rings_of(cell):
    return [mark for mark in cell["marks"] if mark != "changed"]


class Step:
    def __init__(self, checker, frame, root, event, touches):
        self.checker, self.frame, self.root, self.event = checker, frame, root, event
        self.site, self.touches, self.copies = checker.log["sites"][event["site"]], touches, {}

    def value_of(self, expression, frame=None):
        frame = frame or self.frame
        if re.search(r"\w\(", expression):
            return UNKNOWN  # A call might do something.
        try:
            return eval(expression, {**frame.f_globals, SPY: None}, dict(frame.f_locals))
        except (NameError, LookupError, AttributeError, TypeError, SyntaxError):
            return UNKNOWN

    def check(self, drawn):
        assert self.event["kind"] == "raise" or drawn["line"] == self.event["line"]
        for name, text in drawn["scalars"]:
            assert shows(text, self.value_of(name)), (name, text)
        names = {name for name, _ in drawn["scalars"]} | {card["name"] for card in drawn["cards"]}
        for name, value in self.frame.f_locals.items():
            assert name in names or name == "_" or not isinstance(value, SCALARS + CONTAINERS), name
        self.check_condition(drawn["condition"])
        for card in drawn["cards"]:
            if card["isNodes"]:
                self.check_nodes(card)
            elif card["queens"] is None:
                frame = self.root if " · in " in card["note"] else self.frame
                self.check_container(card, self.value_of(card["name"], frame))

    def check_condition(self, text):
        """Where it is all literals, it must come out as the real one did."""
        is_literal = not re.search(r"‹|[,[({] ?…[\])}]|[^ ]…|<\w|\w\(|\binf\b| is |\} [<>]", text)
        if text and is_literal and self.site["kind"] in ("if", "while", "choice"):
            outcome = bool(eval(text.replace("…", "never_evaluated")))
            self.checker.conditions.append((self.event, outcome, text))

    def check_container(self, card, value):
        assert value is not UNKNOWN, card["name"]
        if size := re.search(r" of (\d+(?:,\d{3})*)", card["note"]):
            assert size[1] == f"{len(value):,}", card["name"]
        if card["grid"]:
            self.check_grid(card["grid"], value)
        elif isinstance(value, set | frozenset):
            self.check_members(card["members"], value)
        elif isinstance(value, dict) or card["pairs"]:
            self.check_pairs(card["pairs"], value)
        else:
            self.check_slots(card["slots"], value, card["name"])
        if card["note"].startswith("graph"):
            self.check_graph(card["diagram"], value)
        elif card["diagram"]:
            self.check_heap(card["diagram"], value)

    def check_slots(self, slots, value, name):
        inside = [slot for slot in slots if slot["text"] is not None]
        if len(value) <= MAX_WHOLE_LENGTH:
            assert [slot["place"] for slot in inside] == list(range(len(value)))
        for slot in slots:
            at = slot["place"]
            if slot in inside:
                assert shows_as_cell(slot["text"], value[at], value), (name, slot)
                self.check_marks(slot, value, at, must_ring=not isinstance(value, str))
            else:
                assert at not in range(len(value))
            self.check_tags(slot["tags"], value, at)

    def check_pairs(self, pairs, value):
        keys = list(value) if isinstance(value, dict) else range(len(value))
        assert len(pairs) == len(keys) or len(keys) > MAX_WHOLE_LENGTH
        for index, pair in enumerate(pairs):
            candidates = keys[index : index + 1] if len(pairs) == len(keys) else keys
            (key,) = (key for key in candidates if shows(pair["place"], key))
            assert shows(pair["text"], value[key]), pair
            self.check_marks(pair, value, key)
            self.check_tags(pair["tags"], value, key)

    def check_members(self, members, value):
        assert len(members) == len(value) or len(value) > MAX_WHOLE_LENGTH
        for cell in members:
            matching = [member for member in value if shows(cell["text"], member)]
            assert matching, cell
            if len(matching) == 1:
                self.check_ring(cell, value, matching[0])

    def check_grid(self, grid, value):
        if max(len(value), *map(len, value)) <= MAX_WHOLE_SIDE:
            assert len(grid["cells"]) == sum(map(len, value))
        for cell in grid["cells"]:
            r, c = cell["place"]
            assert shows(cell["text"], value[r][c]), cell
            if type(value[r][c]) is int and len(cell["text"]) < 8:
                assert cell["face"] == cell["text"]
            self.check_marks(
                cell, value[r], c, must_ring=not isinstance(value[r], str), is_in_grid=True
            )
        for heading in grid["rows"]:
            self.check_tags(heading["tags"], value, heading["place"])
        for heading in grid["columns"]:
            self.check_tags(heading["tags"], value, heading["place"], is_column=True)

    def touches_of(self, container, key):
        def is_it(other):
            return other is container or (isinstance(other, str) and other == container)

        return [touch for touch in self.touches if is_it(touch[0]) and touch[1] == key]

    def check_marks(self, cell, container, key, *, must_ring=True, is_in_grid=False):
        self.check_ring(cell, container, key, must_ring=must_ring)
        for _, _, _, name, length in () if is_in_grid else self.touches_of(container, key):
            is_intact = length in (None, len(container)) and name not in self.site["writes"]
            if name and rings_of(cell) and is_intact and self.value_of(name) == key:
                assert name in cell["tags"], (name, cell)
        # A row that has just been put into a table is new there, whatever it was before.
        place = id(container), is_in_grid
        before = self.checker._copies.get(place)
        if isinstance(container, list):
            self.copies[place] = (container, list(container))
        if before and len(before[1]) == len(container):
            old, new = before[1][key], container[key]
            is_assigned = self.event.get("variables") or self.event["kind"] == "call"
            if isinstance(old, SCALARS) and isinstance(new, SCALARS) and not is_assigned:
                assert ("changed" in cell["marks"]) == (repr(old) != repr(new)), cell

    def check_ring(self, cell, container, key, *, must_ring=True):
        touches = self.touches_of(container, key)
        if rings_of(cell) and not touches:
            assert self.site["kind"] == "for", cell
            assert self.is_looped_to(container, key), cell
        elif rings_of(cell):
            is_written = any(kind == "written" for _, _, kind, _, _ in touches)
            assert rings_of(cell) == ["written" if is_written else "read"], cell
        elif must_ring and len(self.touches) < MAX_RINGS:
            is_in_place = [length in (None, len(container)) for *_, length in touches]
            assert not any(is_in_place), cell

    def is_looped_to(self, container, key):
        """Returns whether the variables of this step's `for` now hold that item."""

        def leaves(value):
            is_pair = isinstance(value, list | tuple)
            return [leaf for part in value for leaf in leaves(part)] if is_pair else [value]

        target = self.site["source"].removeprefix("for ").partition(" in ")[0]
        held = leaves(self.value_of(f"[{target}]"))
        items = [key] if isinstance(container, set) else [container[key]]
        items += [key] if isinstance(container, dict) else []
        is_partial = re.search(r"\b_\b", target)
        return is_partial or any(all(leaf in held for leaf in leaves(item)) for item in items)

    def check_tags(self, tags, container, key, *, is_column=False):
        """A tag names an index that is there now, one that was just used, or a loop's item."""
        sites = [self.checker.log["sites"][site] for site in [*self.loops(), self.event["site"]]]
        headers = [site["source"].partition(" in ") for site in sites if site["kind"] == "for"]
        targets = [target for target, _, items in headers if not items.startswith("range(")]
        for label in tags:
            is_there = self.value_of(label) == key or self.value_of(label) is key
            was_used = any(at == key for _, at, *_ in self.touches) and not is_column
            is_item = any(re.search(rf"(?<!\w){re.escape(label)}(?!\w)", text) for text in targets)
            assert is_there or was_used or is_item, (label, key)

    def loops(self):
        sites = self.checker.log["sites"]
        if self.event["kind"] != "raise":
            return self.site["loops"]
        return [index for index, site in enumerate(sites) if site["kind"] == "for"]

    def check_heap(self, diagram, value):
        for node in diagram["nodes"]:
            item = value[int(node["id"])]
            assert not isinstance(item, int) or node["text"] == str(item)
        children = range(1, len(diagram["nodes"]))
        expected = [[str((child - 1) // 2), str(child)] for child in children]
        assert [edge["ends"] for edge in diagram["edges"]] == expected

    def check_graph(self, diagram, table):
        rows = table.items() if isinstance(table, dict) else enumerate(table)
        entries = [
            (start, entry)
            for start, row in rows
            for entry in (row.items() if isinstance(row, dict) else row)
        ]
        drawn = {
            (json.loads(start), json.loads(end), edge["note"])
            for edge in diagram["edges"]
            for start, end in [edge["ends"], *[edge["ends"][::-1]] * edge["isMutual"]]
        }
        ends = {edge[:2] for edge in drawn}
        readings = [
            {(start, e[at] if isinstance(e, list | tuple) else e) for start, e in entries}
            for at in (0, 1)
        ]
        assert ends in readings
        given = {
            frozenset(edge[:2]): edge[2:]
            for argument in self.checker._case.args
            if isinstance(argument, list)
            for edge in argument
            if isinstance(edge, list)
        }
        for start, end, note in drawn:
            weight = given[frozenset((start, end))]
            assert not weight or not note or str(weight[0]) in note or (end, start) in ends

    def check_nodes(self, card):
        nodes = {
            node["id"]: self.checker._heap._values[int(node["id"])]
            for node in card["diagram"]["nodes"]
        }
        numbers = {id(node): number for number, node in nodes.items()}
        links = Counter()
        for number, node in nodes.items():
            for held in node.values() if isinstance(node, dict) else fields(node).values():
                inside = held.values() if isinstance(held, dict) else held
                is_holder = isinstance(held, CONTAINERS) and not isinstance(node, dict)
                targets = inside if is_holder else [held]
                links.update((number, numbers[id(to)]) for to in targets if id(to) in numbers)
        drawn = Counter()
        for edge in card["diagram"]["edges"]:
            drawn.update([tuple(edge["ends"]), *[tuple(edge["ends"][::-1])] * edge["isMutual"]])
        assert drawn == links
        assert len({tuple(node["at"]) for node in card["diagram"]["nodes"]}) == len(nodes)
        for node in card["diagram"]["nodes"]:
            self.check_node(node, nodes[node["id"]], card["name"])

    def check_node(self, drawn, node, title):
        names = {name for name, value in self.frame.f_locals.items() if value is node} - {"_"}
        assert names <= set(drawn["tags"])
        for name in set(drawn["tags"]) - {"(returned)"}:
            assert self.value_of(name) is node
        if title not in ("Trie", "Quad tree") and not isinstance(node, dict):
            data = [value for value in fields(node).values() if type(value) in (int, float, str)]
            assert ":".join(map(str, data)).startswith(drawn["text"].rstrip("…"))
            assert drawn["text"] or not data
