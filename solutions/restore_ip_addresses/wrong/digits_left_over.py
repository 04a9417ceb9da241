"""Your answers match code that keeps an address as soon as it has four parts.
How much of s has been used by then?
"""


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        addresses: list[str] = []

        def cut(rest: str, parts: list[str]) -> None:
            if len(parts) == 4:
                addresses.append(".".join(parts))
                return
            for length in range(1, min(3, len(rest)) + 1):
                part = rest[:length]
                if str(int(part)) == part and int(part) <= 255:
                    cut(rest[length:], [*parts, part])

        cut(s, [])
        return addresses
