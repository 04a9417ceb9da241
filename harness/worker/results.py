"""Turns whatever a solution returned into JSON of a bounded size."""

import json
import reprlib
from typing import Any

from harness.worker.codecs.codec import Unreadable
from harness.worker.codecs.lists import as_list

MAX_CHARACTERS = 16 * 2**20


def answer_json(value: Any, *, lists: bool) -> str:
    def convert(item: Any) -> Any:
        if type(item).__module__ == "numpy":
            return item.tolist()
        if lists and (items := as_list(item)) is not item:
            return items
        raise Unreadable(f"The result has the wrong type: got {type(item).__name__}.")

    try:
        text = json.dumps(value, separators=(",", ":"), allow_nan=False, default=convert)
    except TypeError:
        raise Unreadable("The result has the wrong type: got dict.") from None
    except RecursionError:
        raise Unreadable("The result is nested too deeply to read.") from None
    except ValueError as error:
        # The json module tells these three apart only in its words.
        if "Circular" in str(error):
            raise Unreadable("The result never ends: a list contains itself.") from None
        if "float" in str(error):
            raise Unreadable(f"The result is not finite: {reprlib.repr(value)}.") from None
        raise Unreadable("The result has a number of thousands of digits.") from None
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(f"The result is far too large: {len(text) // 2**20} MB as text.")
    return text
