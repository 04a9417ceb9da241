"""Recursive descent

A valid string is a row of pairs, with another such row inside each pair.
balanced_until reads one row, and then checks that the next bracket is the closer that
it was told to expect. At each opening bracket it calls itself, to read the inside of
that pair and its closer. All the calls share one iterator, so nothing is read twice.
The outermost call expects the end of s.

The waiting calls are the brackets still open. Python allows about 1,000 of them
unless its limit is raised, so an explicit stack is safer.

Time O(n), for n brackets: each is read once.
Space O(n): there is a call on the stack for each open bracket.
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
