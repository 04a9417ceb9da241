"""Which objects each object held, at any time of a run."""

from collections import defaultdict

from harness.trace.replay import replay
from harness.worker.events import HeapObject, Log, Splice
from harness.worker.value_text import ref_of


class Holdings:
    def __init__(self, log: Log) -> None:
        # Each object as it was last seen.
        self.objects: dict[int, HeapObject] = {}
        self.items: defaultdict[int, set[int]] = defaultdict(set)
        self.fields: defaultdict[int, defaultdict[str, set[int]]] = defaultdict(
            lambda: defaultdict(set)
        )
        for moment in replay(log):
            for number, obj in moment.changed.items():
                if obj:
                    self.objects[number] = obj
                    self._take(number, obj, moment.event["objects"][str(number)] or obj)

    def _take(self, number: int, obj: HeapObject, change: HeapObject | Splice) -> None:
        if obj["kind"] != "object":
            self.items[number].update(
                ref for ref in map(ref_of, change["items"]) if ref is not None
            )
            return
        for field, item in zip(change["keys"], change["items"]):
            if (ref := ref_of(item)) is not None:
                self.fields[number][str(field)].add(ref)

    def within(self, number: int, depth: int) -> set[int]:
        """Returns the container, and what it held down to this depth."""
        items = self.items.get(number, ()) if depth else ()
        return {number}.union(*(self.within(item, depth - 1) for item in items))

    def kind(self, number: int) -> str:
        return self.objects[number]["kind"] if number in self.objects else ""
