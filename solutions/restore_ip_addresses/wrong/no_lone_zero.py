"""Your answers match code that never accepts the part "0".
Is every part that starts with a zero a bad one?
"""


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        def split(rest: str, count: int) -> list[list[str]]:
            if not count or not rest:
                return [] if count or rest else [[]]
            return [
                [rest[:length], *others]
                for length in range(1, min(3, len(rest)) + 1)
                if rest[0] != "0" and int(rest[:length]) <= 255
                for others in split(rest[length:], count - 1)
            ]

        return [".".join(parts) for parts in split(s, 4)]
