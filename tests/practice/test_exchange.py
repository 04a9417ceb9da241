import csv
import io
import json
from itertools import permutations

import pytest

from harness.errors import BadInput
from harness.practice import exchange, mocks, spreadsheet
from harness.practice.store.rows import Attempt
from tests.practice.simulation import CATALOGUE, DAY, Practice


def exported(practice):
    with practice.store.open() as records:
        return exchange.export(records)


def merge(practice, text):
    with practice.store.open(write=True) as records:
        return exchange.merge(records, exchange.read(text))


def state(practice):
    data = json.loads(exported(practice))
    rows = {
        table: sorted(map(json.dumps, data[table]))
        for table in ("attempts", "events", "reviews", "mocks")
    }
    return rows, [each.due for each in practice.progresses(CATALOGUE.listings)]


@pytest.fixture
def computers(tmp_path):
    computers = [Practice(tmp_path / name) for name in "abc"]
    for days, (computer, actions) in enumerate(zip(computers, (["hint"], [], ["reveal"]))):
        computer.now += 3 * days * DAY
        computer.do("reset", *actions, "wrong_answer", "accepted", source=b"\xff caf\xc3\xa9\r\n")
    with computers[0].store.open(write=True) as records:
        mocks.begin(records, ["coin_change"], 1, strict=True)
        mocks.settle(records, CATALOGUE, stop=True)
    for computer in computers:
        computer.now = computers[2].now + DAY
    return computers


def test_any_order_and_any_number_of_times_give_one_history(tmp_path, computers):
    files, states = list(map(exported, computers)), []
    for number, order in enumerate(permutations(files)):
        fresh = Practice(tmp_path / str(number))
        fresh.now = computers[0].now
        for text in (*order, *order):
            merge(fresh, text)
        states.append(state(fresh))
    for computer in computers:
        assert merge(computer, exported(fresh))["attempts"] == 4
        assert not merge(computer, exported(fresh))
        states.append(state(computer))
    assert all(each == states[0] for each in states)
    assert [len(states[0][0][table]) for table in ("attempts", "reviews", "mocks")] == [6, 3, 1]
    with fresh.store.open() as records:
        assert records.source(1) == b"\xff caf\xc3\xa9\r\n"


def test_due_dates_are_those_of_one_computer_that_did_it_all(tmp_path, computers):
    alone = Practice(tmp_path / "alone")
    for actions in (["hint"], [], ["reveal"]):
        alone.do("reset", *actions, "accepted")
        alone.now += 3 * DAY
    for other in computers[1:]:
        merge(computers[0], exported(other))
    merged, expected = computers[0].progress().review, alone.progress().review
    assert merged.due == expected.due
    assert merged.stability == expected.stability


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"version": 4', '"version": 5', "newer kata"),
        ('"kata history"', '"other"', "not a history"),
        ('"mocks": [', '"mocks": [[', "damaged"),
        ('"grade": "hard"', '"grade": "superb"', "number 1 of its reviews"),
        ('"kata": "two_sum"', '"kata": "../x"', "number 1 of its attempts"),
        ('"hints": 1', '"hints": NaN', "damaged"),
        ('"events"', '"evens"', "no list of events"),
        ("\\udcff", "\\ud800", "damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_refused(computers, old, new, reason):
    with pytest.raises(BadInput, match=reason):
        exchange.read(exported(computers[0]).replace(old, new))


@pytest.mark.parametrize("text", ["=1+1", "+x", "-x", "@SUM(A1)", "\t=1", "\n =1"])
def test_the_learners_text_is_no_formula(practice, text):
    with practice.store.open(write=True) as records:
        records.add(Attempt("two_sum", records.now, None, mistake=text), source=text.encode())
        table = spreadsheet.as_csv(records, lambda kata, mistake: mistake)
    (row,) = csv.DictReader(io.StringIO(table.removeprefix("\ufeff"), newline=""))
    assert row["source"] == f"'{text}"
    assert row["mistake"] == f"'{text}"
    assert row["kata"] == "two_sum"
