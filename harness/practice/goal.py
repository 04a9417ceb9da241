"""What a plan is for. Only this is stored, so a missed day is no failure."""

import json
from datetime import date
from typing import NamedTuple

from harness.practice.store.records import Records

SATURDAY = 5
DAYS_WITH_NOTHING_NEW = 2
MIN_MINUTES, MAX_MINUTES = 5, 960


class Goal(NamedTuple):
    until: date
    minutes: int
    lists: tuple[str, ...]
    since: date
    # How many of the lists' katas it first promised to have solved by then.
    promised: int = 0
    days_off: tuple[date, ...] = ()
    # Minutes for Saturday and for Sunday, where those differ.
    weekend: int | None = None
    # The difficulties of which it has no new katas.
    skip: tuple[str, ...] = ()

    @classmethod
    def stored(cls, records: Records) -> "Goal | None":
        if not (text := records.state("plan")):
            return None
        until, minutes, lists, since, promised = json.loads(text)
        weekend = records.state("weekend")
        return cls(
            date.fromisoformat(until),
            minutes,
            tuple(lists.split(",")),
            date.fromisoformat(since),
            promised,
            tuple(map(date.fromisoformat, records.state("days off").split())),
            int(weekend) if weekend else None,
            tuple(records.state("skip").split()),
        )

    def store(self, records: Records) -> None:
        goal = self.until, self.minutes, ",".join(self.lists), self.since, self.promised
        records.set_state("plan", json.dumps(goal, default=str))
        records.set_state("days off", " ".join(map(str, self.days_off)))
        records.set_state("weekend", "" if self.weekend is None else str(self.weekend))
        records.set_state("skip", " ".join(self.skip))

    def takes_new(self, day: date) -> bool:
        return (self.until - day).days > DAYS_WITH_NOTHING_NEW

    def minutes_on(self, day: date) -> int:
        if day in self.days_off:
            return 0
        is_weekend = day.weekday() >= SATURDAY
        return self.weekend if is_weekend and self.weekend is not None else self.minutes
