"""Cut off one legal part at a time, and stop at four.

Time O(1), space O(1): four parts of three lengths make 81 tries at most.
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
