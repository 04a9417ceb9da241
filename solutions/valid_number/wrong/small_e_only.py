"""Your answers match code that knows only one way to begin an exponent. Which two does
the statement give?
"""


class Solution:
    def isNumber(self, s: str) -> bool:
        def unsigned(text: str) -> str:
            return text[1:] if text.startswith(("+", "-")) else text

        body, e, exponent = s.partition("e")
        if e and not unsigned(exponent).isdigit():
            return False
        return unsigned(body).replace(".", "", 1).isdigit()
