"""Named mistakes. Histories store their ids, so an id never changes, though its words may.

A kata's own mistake has the name of its file in `wrong/`. Those below can happen in any kata.
"""

from pathlib import Path

from harness.catalogue.solutions import Solution
from harness.judge.report import Note, NoteCode

# What was seen, and a question.
COMMON = {
    "leak:between_cases": (
        "This case passes when it runs alone, so something is left over from an earlier one.",
        "What do you keep on the class, in a global or in a default argument?",
    ),
    "leak:to_decoder": (
        "This passes only if the decoder can see what the encoder kept, but it runs in a fresh "
        "load of your file.",
        "What must the string itself carry?",
    ),
    "slip:returns_copy": (
        "You returned the right answer as a copy, but only the argument itself is judged.",
        "Can you change it in place?",
    ),
    "slip:aliased_items": (
        "Every item of your result is the very same list, so a change to one shows in all.",
        "Where do you need a new list, or a copy?",
    ),
    "slip:prints_answer": (
        "You printed the answer, but the judge sees only what you return.",
        "Where is the return?",
    ),
    "slip:no_return": (
        "Your method gave back None.",
        "Does every path through it end in a return with a value?",
    ),
    "python2:division": (
        "In Python 3, / always gives a float, unlike in Python 2.",
        "Did you mean //?",
    ),
    "python2:xrange": ("xrange is Python 2. In Python 3 it is range.", ""),
    "python2:unicode": ("unicode is Python 2. In Python 3 it is str.", ""),
    "python2:unichr": ("unichr is Python 2. In Python 3 it is chr.", ""),
    "python2:long": ("long is Python 2. In Python 3 an int has no limit.", ""),
    "python2:cmp": ("cmp is Python 2. In Python 3, sort with key=.", ""),
    "python2:maxint": ("sys.maxint is Python 2. In Python 3, try math.inf.", ""),
    "python2:iteritems": ("That is Python 2. In Python 3, drop the `iter`.", ""),
    "python2:has_key": ("has_key is Python 2. In Python 3, write `key in table`.", ""),
    "python2:print": ("That is Python 2. In Python 3, write print(...).", ""),
    "python2:lazy_list": ("That was a list in Python 2. In Python 3, wrap it in list(...).", ""),
}


def common_note(mistake: str) -> Note:
    code: NoteCode = "state_leak" if mistake.startswith("leak:") else "known_mistake"
    return Note(code, *COMMON[mistake], mistake)


def note_from(code: NoteCode, solution: Solution) -> Note:
    """Makes a note of a shipped solution's docstring, whose last sentence is its question."""
    fact, stop, question = " ".join(solution.docstring.split()).rpartition(". ")
    mistake = solution.name if code == "known_mistake" else ""
    return Note(code, fact + stop.strip(), question, mistake)


def describe(mistake: str, kata_folder: Path | None) -> str:
    """Returns today's words for a stored mistake or, if it is not known here, what is stored."""
    if mistake in COMMON:
        return common_note(mistake).fact
    for path in kata_folder.glob("wrong/*.py") if kata_folder and mistake else ():
        if path.stem == mistake:
            return note_from("known_mistake", Solution(mistake, path.read_text("utf-8"))).fact
    return mistake
