"""Try every reading of each star

Walk along s with a count of the brackets that are open. A bracket changes the count by
one, and a star branches three ways. A branch fails if the count goes below 0, and
succeeds if it is 0 at the end.

Time O(n · 3ᵏ), for n characters of which k are stars: each star triples the branches.
Space O(n): the call stack.
"""


class Solution:
    def checkValidString(self, s: str) -> bool:
        changes = {"(": [1], ")": [-1], "*": [0, -1, 1]}

        def balances(index: int, opened: int) -> bool:
            if opened < 0 or index == len(s):
                return opened == 0
            counts = [opened + change for change in changes[s[index]]]
            return any(balances(index + 1, count) for count in counts)

        return balances(0, 0)
