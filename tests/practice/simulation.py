"""Practice on a simulated clock."""

from datetime import date, datetime
from itertools import count

from harness.catalogue.catalogue import Catalogue
from harness.importing.old_attempts import mark_solved
from harness.practice import grades, history, mock_days, progress
from harness.practice.plan import History, Planner
from harness.practice.store.rows import Attempt
from harness.practice.store.store import Store
from harness.practice.workspace import Workspace

MINUTE, HOUR, DAY = 60, 3600, 86400
CATALOGUE = Catalogue()


class Practice:
    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.now = datetime(2027, 1, 4, 12).timestamp()
        self.store, self.workspace = Store(folder, self.tick), Workspace(folder)
        self._versions = count()

    def tick(self):
        self.now += 1
        return self.now

    @property
    def today(self):
        return date.fromtimestamp(self.now)

    def do(self, *actions, kata="two_sum", source=None, mode="check"):
        """Gives the review that the last action made, if it made one."""
        review = None
        for action in actions:
            with self.store.open(write=True) as records:
                if action in ("reset", "hint", "reveal", "skip"):
                    history.add_event(records, kata, action)
                else:
                    verdict, _, notes = action.partition(" ")
                    attempt = Attempt(kata, records.now, verdict, notes, mode=mode)
                    text = source or f"version {next(self._versions)}".encode()
                    _, review = grades.record_check(records, attempt, text)
        return review

    def progresses(self, katas):
        with self.store.open() as records:
            return progress.of_katas(records, self.workspace, CATALOGUE, katas)

    def progress(self, kata="two_sum"):
        return self.progresses([CATALOGUE.listing(kata)])[0]

    def choose(self, katas):
        return progress.choose(self.progresses(katas), self.today)

    def planner(self, goal):
        with self.store.open() as records:
            reviews, mocks = records.reviews(), mock_days.minutes_by_day(records.mock_lengths())
            drills = records.drills()
        past = History(self.progresses(CATALOGUE.listings), reviews, mocks, drills)
        return Planner(goal, self.today, past, CATALOGUE.lists)

    def plan(self, goal):
        return self.planner(goal).plan()

    def solved_elsewhere(self, names, days_ago=200):
        with self.store.open(write=True) as records:
            for name in names:
                mark_solved(records, name, self.now - days_ago * DAY)
