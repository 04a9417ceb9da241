"""Problems of our own invention, as a browser would copy them."""

import os
from pathlib import Path

from harness.app.adding import drafts
from harness.app.context import Context
from harness.pasting.assembly import assemble
from harness.pasting.page.sections import read_page
from harness.pasting.reading import read_problem

BOUNDS = ["1 <= nums.length <= 2 * 104", "-109 <= nums[i] <= 109"]


def paste(
    statement="Count the values of nums that are above all before them.",
    constraints=BOUNDS,
    signature="peaks(self, nums: List[int]) -> int",
    example=("nums = [1,2,5]", "3"),
    title="9001. New Peaks",
):
    return "\n".join(
        [
            *(title, "Medium", "Topics", "Companies", statement, "\xa0"),
            *("Example 1:", "", f"Input: {example[0]}", f"Output: {example[1]}", ""),
            *("Constraints:", "", *constraints, "", "Follow up: Can you do it in one pass?", ""),
            *("class Solution:", f"    def {signature}:", "        "),
        ]
    )


def kata_of(text, reference=""):
    return assemble("own", read_problem(read_page(text)).spec, reference)


def draft_fields(text):
    """What the page posts for a paste that was not corrected."""
    draft = drafts.of_paste(Context(Path(os.devnull)), text).draft
    examples = [example._asdict() for example in draft.examples]
    return draft._asdict() | {"number": str(draft.number), "examples": examples}
