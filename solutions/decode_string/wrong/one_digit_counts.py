"""Your answers match code that uses only the last digit of a count. How many letters
should 12[a] give?
"""


class Solution:
    def decodeString(self, s: str) -> str:
        saved: list[tuple[str, int]] = []
        text, count = "", 0
        for symbol in s:
            if symbol.isdigit():
                count = int(symbol)
            elif symbol == "[":
                saved.append((text, count))
                text, count = "", 0
            elif symbol == "]":
                inner = text
                text, repeats = saved.pop()
                text += inner * repeats
            else:
                text += symbol
        return text
