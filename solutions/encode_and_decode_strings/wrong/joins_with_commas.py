"""Your answers match code that takes every comma for a boundary.
How would decode tell ["a,b"] from ["a", "b"]?
"""


class Codec:
    def encode(self, strs: list[str]) -> str:
        return ",".join(strs)

    def decode(self, s: str) -> list[str]:
        return s.split(",")
