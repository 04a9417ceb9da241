"""Read s by its grammar: a row of pairs, with another such row inside each.

Time O(n), space O(n).
"""

CLOSER_OF = {"(": ")", "[": "]", "{": "}"}


class Solution:
    def isValid(self, s: str) -> bool:
        unread = iter(s)

        def balanced_until(closer: str) -> bool:
            """Read whole pairs, then `closer`. The end of s reads as ""."""
            while (bracket := next(unread, "")) in CLOSER_OF:
                if not balanced_until(CLOSER_OF[bracket]):
                    return False
            return bracket == closer

        return balanced_until("")
