"""Your answers match code that finds an address again when its last part is
short. What do slices of two and three digits give when only one is left?
"""


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        addresses: list[str] = []

        def cut(rest: str, parts: list[str]) -> None:
            if len(parts) == 4 and not rest:
                addresses.append(".".join(parts))
            elif len(parts) < 4 and rest:
                for length in (1, 2, 3):
                    part = rest[:length]
                    if str(int(part)) == part and int(part) <= 255:
                        cut(rest[length:], [*parts, part])

        cut(s, [])
        return addresses
