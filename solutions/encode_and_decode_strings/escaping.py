"""Rewrite the commas inside the strings, so that a bare comma is a boundary.

A comma becomes /c. A slash becomes /s, so that a real /c cannot pass for one.

Time O(n k), space O(n k), for strings of up to k characters.
"""


class Codec:
    def encode(self, strs: list[str]) -> str:
        safe = [text.replace("/", "/s").replace(",", "/c") for text in strs]
        return ",".join(safe)

    def decode(self, s: str) -> list[str]:
        safe = s.split(",")
        return [text.replace("/c", ",").replace("/s", "/") for text in safe]
