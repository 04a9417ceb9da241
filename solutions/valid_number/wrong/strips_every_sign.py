"""Your answers match code that takes any number of signs off the front of a part. How
many may it have?
"""


class Solution:
    def isNumber(self, s: str) -> bool:
        def unsigned(text: str) -> str:
            return text.lstrip("+-")

        body, e, exponent = s.lower().partition("e")
        if e and not unsigned(exponent).isdigit():
            return False
        return unsigned(body).replace(".", "", 1).isdigit()
