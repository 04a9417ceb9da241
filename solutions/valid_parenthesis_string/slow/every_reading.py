"""It tries three readings of each star, though most of them lead to the same few
counts.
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
