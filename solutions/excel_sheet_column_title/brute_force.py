"""Count through the names

Start at A, and step to the next name until you reach the column. A step works like an
odometer: each Z at the end goes back to A, and the letter before them moves on by one.
If there is no such letter, the name gains an A. Every name on the way is built only to
be thrown away.

Time O(n log n), for column n: there are n names, of O(log n) letters each.
Space O(log n): one name at a time.
"""


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        name = "A"
        for _ in range(columnNumber - 1):
            front = name.rstrip("Z")
            rolled = "A" * (len(name) - len(front))
            raised = chr(ord(front[-1]) + 1) if front else "A"
            name = front[:-1] + raised + rolled
        return name
