"""Read backwards and count the ups

From the end, you meet each ".." before the name that it undoes. So count the ups that
are still owed. A name either pays one off and is skipped, or is sure to be in the
answer. Ups that are still owed at the start of the path happened at the root, and do
nothing.

Time O(n), for n characters: one split, one pass and one join.
Space O(n): the steps and the names kept.
"""


class Solution:
    def simplifyPath(self, path: str) -> str:
        kept, ups = [], 0
        for step in reversed(path.split("/")):
            if step in ("", "."):
                continue
            if step == "..":
                ups += 1
            elif ups > 0:
                ups -= 1
            else:
                kept.append(step)
        return "/" + "/".join(reversed(kept))
