"""Backtracking on the next cut

Cut off one part at a time, of one, two or three digits, and go on only if it is legal.
A bad part then rules out all that could follow it. A part is legal if it is "0", or if
it has no zero in front and is at most 255.

The list parts always spells exactly the digits before start. Stop at four parts
whatever is left, and keep the address only if no digit is. That limit keeps the search
small however long s is. Each call gets a new list, so there is nothing to undo.

Time O(1), for any number of digits: four parts of three lengths make 81 tries at most.
Space O(1): the search is five calls deep at most, with parts of up to three digits.
"""


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        addresses: list[str] = []

        def cut(start: int, parts: list[str]) -> None:
            if len(parts) == 4:
                if start == len(s):
                    addresses.append(".".join(parts))
                return
            for end in range(start + 1, min(start + 3, len(s)) + 1):
                part = s[start:end]
                if part == "0" or (part[0] != "0" and int(part) <= 255):
                    cut(end, [*parts, part])

        cut(0, [])
        return addresses
