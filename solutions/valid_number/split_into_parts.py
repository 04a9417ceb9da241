"""Cut it into its parts

Cut at the first e, and take at most one sign off the front of each side. The left side
may also lose one dot. What remains of each must be one or more digits. A second e, dot
or sign is never removed, so it stays behind and fails that test.

Time O(n), for n characters: a few passes over the text.
Space O(n): the pieces are copies.
"""


class Solution:
    def isNumber(self, s: str) -> bool:
        def unsigned(text: str) -> str:
            return text[1:] if text.startswith(("+", "-")) else text

        body, e, exponent = s.lower().partition("e")
        if e and not unsigned(exponent).isdigit():
            return False
        return unsigned(body).replace(".", "", 1).isdigit()
