"""Separator with escaping

Joining with commas fails only because a string may hold a comma. So rewrite each real
comma as /c, and every comma that is left is a boundary. Now a real /c could pass for a
comma, so each real slash is rewritten too, as /s.

The order matters. encode rewrites slashes first, or it would rewrite the ones that it
has just added. decode splits, then undoes the two steps in reverse. An empty list would
come back as [""], but the bounds rule that out.

    ["a,b", "/c"]  ->  a/cb,/sc

Time O(n k), for n strings of up to k characters: a few passes over each.
Space O(n k): escaping can double the length of the text.
"""


class Codec:
    def encode(self, strs: list[str]) -> str:
        safe = [text.replace("/", "/s").replace(",", "/c") for text in strs]
        return ",".join(safe)

    def decode(self, s: str) -> list[str]:
        safe = s.split(",")
        return [text.replace("/c", ",").replace("/s", "/") for text in safe]
