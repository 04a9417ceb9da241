import json
import re
from datetime import date, timedelta

import pytest

from tests.cli.stored import edit_store
from tests.support import prose, reference


def plan(kata, *options):
    return json.loads(kata("plan", "--json", *options).stdout)


def test_a_plan_is_set_followed_changed_and_stopped(kata):
    assert plan(kata) is None
    assert (kata.folder / ".kata").exists() is False
    first = plan(kata, "--until", "in 5 weeks", "--minutes", 60, "--list", "neetcode150")
    assert first.keys() >= {"until", "minutes", "fits", "days"}
    assert first["until"] == str(date.today() + timedelta(35))
    assert first["fits"] is False
    today = first["days"][0]
    assert today["date"] == str(date.today())
    assert today["reviews"] == []
    assert "does not fit" in kata("plan").stdout
    home = kata().stdout
    assert "On track" not in home
    assert re.search(r"does not fit: .* only \d+ of the 150", prose(home))
    for name in today["new"]:
        assert name in home
        assert "today's plan" in kata("next").stdout
        kata.write(reference(name), name)
        assert kata("check").returncode == 0
    assert "Nothing is left for today" in kata().stdout
    assert "gets you ahead" in kata("next").stdout
    changed = plan(kata, "--minutes", 600)
    assert changed["until"] == first["until"]
    assert changed["fits"] is True
    assert "On track for all 150" in kata().stdout
    assert plan(kata, "--stop") is None
    assert plan(kata) is None


def test_next_sets_up_a_review_that_the_plan_has_brought_forward(kata):
    kata.write(reference("n_queens_ii"))
    kata("check")
    shift = "SET time = time - 30 * 86400"
    edit_store(kata, f"UPDATE attempts {shift}", f"UPDATE reviews {shift}, due = '2199-01-01'")
    assert plan(kata, "--until", "tomorrow")["days"][0]["reviews"] == ["n_queens_ii"]
    assert "A fresh stub" in kata("next").stdout
    kata.write(reference("n_queens_ii", "bitmask"))
    assert "Graded solid" in kata("check").stdout
    assert plan(kata)["days"][0]["reviews"] == []


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--until", "2/3/2027"], "ambiguous"),
        (["--minutes", 30], "add --until"),
        (["--until", "5 weeks", "--list", "neet"], "could be"),
    ],
)
def test_a_plan_that_cannot_be_made_stores_nothing(kata, options, reason):
    done = kata("plan", *options)
    assert done.returncode == 2
    assert reason in prose(done.stderr)
    assert plan(kata) is None


def test_a_day_off_moves_its_work_and_can_be_taken_back(kata):
    first = plan(kata, "--until", "in 2 weeks", "--list", "backtracking")
    today, tomorrow, *_ = plan(kata, "--day-off", "today")["days"]
    assert today["new"] == []
    assert tomorrow["new"] == first["days"][0]["new"]
    assert plan(kata, "--minutes", 60)["days"][0] == today
    assert plan(kata, "--day-on", "today") == first
    assert "is not before your interview" in kata("plan", "--day-off", "in 3 weeks").stderr


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("QUEEN", ["n_queens", "n_queens_ii"]),
        ("52", ["n_queens_ii"]),
        ("https://neetcode.io/problems/two-integer-sum", ["two_sum"]),
        ("no such words", []),
    ],
)
def test_the_list_is_searched(kata, text, names):
    rows = json.loads(kata("list", "--search", text, "--json").stdout)
    assert sorted(row["kata"] for row in rows) == names


def test_next_starts_nothing_new_on_the_eve(kata):
    plan(kata, "--until", "tomorrow")
    assert "nothing new so near the interview" in prose(kata("next").stdout)


def test_a_mock_that_is_stopped_at_once_takes_nothing_from_today(kata):
    before = json.loads(kata("plan", "--until", "in 5 weeks", "--json").stdout)["days"][0]
    kata("mock", "--difficulty", "hard")
    kata("mock", "--stop")
    assert json.loads(kata("plan", "--json").stdout)["days"][0]["minutes"] == before["minutes"]


def test_on_the_eve_old_work_is_reviewed_at_once(kata):
    (kata.folder / "solved.txt").write_text("1\n322\n")
    kata("import", "solved.txt", "--solved")
    (today,) = json.loads(kata("plan", "--until", "tomorrow", "--json").stdout)["days"]
    assert set(today["reviews"]) == {"two_sum", "coin_change"}
