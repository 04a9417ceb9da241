"""Reads a date as people type it."""

import re
from datetime import date, datetime, timedelta
from itertools import islice

from harness.errors import BadInput

FURTHEST_DAYS = 730
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_IN = {"d": 1, "w": 7, "m": 30}
_COUNTS = ("a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WITHOUT_A_YEAR = ("%d %b", "%d %B", "%b %d", "%B %d", "%d %m", "%m %d")
_WITH_A_YEAR = (
    "%Y %m %d",
    "%Y %b %d",
    *(f"{form} {year}" for form in _WITHOUT_A_YEAR for year in ("%Y", "%y")),
)


def read_day(text: str, today: date) -> date:
    """A day from tomorrow on. Else `BadInput`, with the reason."""
    words = " ".join(
        re.findall(r"[^\W_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\b(of|the|on)\b", "", text.lower()))
    )
    readings = sorted(_relative(words, today) or _by_calendar(words, today))
    if not readings:
        example = today + timedelta(weeks=5)
        raise BadInput(
            f"Cannot read {text[:40]!r} as a date. Write it like {example}, `{example.day} "
            f"{example:%b}` or `in 5 weeks`."
        )
    if len(readings) > 1:
        first, second = (f"{day.day} {day:%B %Y}" for day in readings[:2])
        raise BadInput(
            f"{text!r} is ambiguous: it could be {first} or {second}. Write it like {readings[0]}."
        )
    (day,) = readings
    if not 0 < (day - today).days <= FURTHEST_DAYS:
        raise BadInput(
            f"{day} is {'over two years away' if day > today else 'not in the future'}. Give "
            "the day of your interview."
        )
    return day


def _relative(words: str, today: date) -> set[date]:
    if words in ("today", "tomorrow"):
        return {today + timedelta(days=1 if words == "tomorrow" else 0)}
    if span := re.fullmatch(
        r"(?:in )?(\d{1,4}|[a-z]+ )? ?(d|w|m)(?:ays?|eeks?|onths?)?(?: from now)?", words
    ):
        count = (span[1] or "").strip().replace("one", "a")
        if count.isdecimal() or count in _COUNTS:
            number = int(count) if count.isdecimal() else _COUNTS.index(count) + 1
            return {today + timedelta(days=number * _DAYS_IN[span[2]])}
    which, _, name = words.rpartition(" ")
    for number, weekday in enumerate(_WEEKDAYS):
        if name in (weekday, weekday[:3]) and which in ("", "this", "next"):
            coming = today + timedelta(days=(number - today.weekday() - 1) % 7 + 1)
            # Some mean the coming one by "next", and some the one after it.
            return {coming, coming + timedelta(weeks=1)} if which == "next" else {coming}
    return set()


def _by_calendar(words: str, today: date) -> set[date]:
    words = re.sub(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]* ", "", words).replace("sept ", "sep ")
    words = re.sub(
        r"^(\d{4})(\d\d)(\d\d)$",
        r"\1 \2 \3",
        re.sub(r"(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)", " ", words),
    )
    readings = {day for form in _WITH_A_YEAR if (day := _parsed(words, form))}
    for form in _WITHOUT_A_YEAR:
        days = (_parsed(f"{words} {year}", f"{form} %Y") for year in (today.year, today.year + 1))
        readings.update(islice((day for day in days if day and day >= today), 1))
    return readings


def _parsed(words: str, form: str) -> date | None:
    try:
        return datetime.strptime(words, form).date()
    except ValueError:
        return None
