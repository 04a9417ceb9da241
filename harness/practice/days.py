"""Reads a date as people type it.

dateutil guesses wherever it is in doubt, so it is given only numbers and a month's name, and is
asked for each order in which they could be meant.
"""

import re
import unicodedata
from datetime import date, datetime

from dateutil import parser, rrule
from dateutil.relativedelta import relativedelta

from harness.errors import BadInput

MAX_DAYS_AHEAD = 730
_PLAIN_PUNCTUATION = str.maketrans("‐–−’,()", "---'   ")
_TIME = re.compile(
    r"""(\bat\ |@\ ?|(?<=\d)t|\b)
    ( (1[0-2]|0?[1-9]) ([:.][0-5]\d)? \ ?[ap]\.?m\.?
    | (2[0-3]|[01]?\d) (:[0-5]\d){1,2} (\.\d+)?
    | (?<=at\ ) (2[0-3]|1?\d)
    | noon | morning | afternoon | evening )
    (\ ?(z|utc|gmt|[bi]st|ces?t|[cemp][sd]?t|[+-]\d\d:?\d\d))? (?![\w:])""",
    re.VERBOSE,
)
_FILLER = re.compile(r"\b(the|of|on|by|coming)\b")
_ORDINAL_SUFFIX = re.compile(r"(?<=\d)(st|nd|rd|th)\b")
_WEEKDAY = re.compile(
    r"\b(?:(?P<which>this|next) )?"
    r"(?P<name>mon|tues?|wed(?:s|nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?"
)
_SPAN = re.compile(
    r"(?:in |\+)?(?P<count>\d{1,3}|[a-z]+\b) ?(?P<unit>[a-z]+?)s?"
    r"(?: from now| from today|'?s? time)?"
)
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_COUNTS = {"a": 1} | {word: count for count, word in enumerate(_NUMBER_WORDS.split(), 1)}
_UNITS = {
    ("d", "day"): relativedelta(days=1),
    ("w", "wk", "week"): relativedelta(weeks=1),
    ("fortnight",): relativedelta(weeks=2),
    ("mo", "month"): relativedelta(months=1),
    ("y", "yr", "year"): relativedelta(years=1),
}
_NAMED_SPANS = {
    "today": "0 days",
    "tomorrow": "1 day",
    "day after tomorrow": "2 days",
    "next week": "1 week",
    "next month": "1 month",
}
# Any but 20270130. "10.30" and "10 30" may be times.
_BARE_NUMBER = re.compile(r"(?!\d{8}$)\d+([. ]\d+)?")
# A part that the text leaves out is taken from the default, so it differs between these two.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))
_NAMES = parser.parserinfo()


def read_day(text: str, today: date) -> date:
    """Returns the one day, from tomorrow on, that the text can mean. Else raises `BadInput`."""
    words = _plain_words(text)
    readings = sorted(_readings(words, today))
    if len(readings) > 1:
        example = next((day for day in readings if day > today), readings[-1])
        both = " or ".join(map(_spelled_out, readings))
        raise BadInput(f"{text!r} is ambiguous: it could be {both}. Write it like {example}.")
    if not readings or _BARE_NUMBER.fullmatch(words):
        example = today + relativedelta(weeks=5)
        raise BadInput(
            f"Cannot read {text[:40]!r} as a date. Write it like {example}, `{example.day} "
            f"{example:%b}` or `in 5 weeks`."
        )
    (day,) = readings
    if day <= today:
        raise BadInput(f"{day} is not in the future. Give the day of your interview.")
    if (day - today).days > MAX_DAYS_AHEAD:
        raise BadInput(f"{day} is over two years away. Give the day of your interview.")
    return day


def _spelled_out(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _plain_words(text: str) -> str:
    """Returns the text in lower case, without a time of day or words that add nothing."""
    text = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN_PUNCTUATION)
    text = re.sub(r"'(\d\d)\b", r" 20\1", text)
    text = _FILLER.sub(" ", _TIME.sub(" ", text))
    return " ".join(text.split())


def _readings(words: str, today: date) -> set[date]:
    named = _WEEKDAY.search(words)
    if not named:
        return _dates(words, today)
    weekday = _NAMES.weekday(named["name"][:3])
    before, after = words[: named.start()].strip(), words[named.end() :].strip()
    if not before and not after:
        return _coming_weekdays(today + relativedelta(weekday=weekday), named["which"], today)
    if before and after:
        return set()  # The 2nd Tuesday of March is not 2 March.
    days = _dates(before or after, today)
    matching = {day for day in days if day.weekday() == weekday}
    if days and not matching:
        facts = " and ".join(f"{_spelled_out(day)} is a {day:%A}" for day in sorted(days))
        raise BadInput(f"The weekday does not match the date: {facts}. Check which is right.")
    return matching


def _coming_weekdays(first: date, which: str | None, today: date) -> set[date]:
    second = first + relativedelta(weeks=1)
    if first == today and which != "this":
        return {second}
    # Some mean the coming one by "next", and some the one after it.
    return {first, second} if which == "next" else {first}


def _dates(words: str, today: date) -> set[date]:
    return _after_span(words, today) or _calendar_dates(words, today)


def _after_span(words: str, today: date) -> set[date]:
    span = _SPAN.fullmatch(_NAMED_SPANS.get(words, words))
    if not span:
        return set()
    count = int(span["count"]) if span["count"].isdecimal() else _COUNTS.get(span["count"])
    if count is None:
        return set()
    return {today + unit * count for names, unit in _UNITS.items() if span["unit"] in names}


def _calendar_dates(words: str, today: date) -> set[date]:
    parts = re.findall(r"[a-z]+|\d+", _ORDINAL_SUFFIX.sub("", words))
    if len(parts) > 3 or not re.fullmatch(r"[a-z0-9][a-z0-9 ./-]*", words):
        return set()
    text = " ".join(parts)
    names = [part for part in parts if part.isalpha()]
    if not all(map(_NAMES.month, names)):
        return set()
    # dateutil would take the 28 of "May 27-28" for a year.
    if names and re.search(r"\b\d\d? \d\d?\b", text):
        return set()
    days = _parsed(text, today)
    if not re.match(r"\d{4}", text):
        days |= _parsed(text, today, dayfirst=True)
    if not names:
        # Few write a short year first, so that reading counts only where it could be the day.
        year_first = _parsed(text, today, yearfirst=True)
        days |= {day for day in year_first if 0 < (day - today).days <= MAX_DAYS_AHEAD}
    return days


def _parsed(text: str, today: date, dayfirst: bool = False, yearfirst: bool = False) -> set[date]:
    """Returns the date if the text has a day and a month. With no year, it is the next such day."""
    try:
        one, other = (
            parser.parse(text, default=default, dayfirst=dayfirst, yearfirst=yearfirst)
            for default in _DEFAULTS
        )
    except (ValueError, OverflowError):
        return set()
    if one.day != other.day or one.month != other.month:
        return set()
    if one.year == other.year:
        return {one.date()}
    yearly = rrule.rrule(rrule.YEARLY, today, bymonth=one.month, bymonthday=one.day)
    return {next(iter(yearly)).date()}
