"""Cancel pairs until none is left

Split the path, and drop the steps that do nothing. The first ".." has only names before
it, and it undoes the last of them, so delete both. If it has nothing before it, it is
at the root and goes alone. Repeat until only names remain. Each round searches from the
start and shifts the list.

Time O(n²), for n characters: a search and a deletion for each "..".
Space O(n): the steps.
"""


class Solution:
    def simplifyPath(self, path: str) -> str:
        steps = [step for step in path.split("/") if step not in ("", ".")]
        while ".." in steps:
            at = steps.index("..")
            del steps[max(at - 1, 0) : at + 1]
        return "/" + "/".join(steps)
