"""Your answers match code that also repeats the letters that come before a group. In
ba2[na], what does the 2 apply to?
"""


class Solution:
    def decodeString(self, s: str) -> str:
        saved: list[tuple[str, int]] = []
        text, count = "", 0
        for symbol in s:
            if symbol.isdigit():
                count = 10 * count + int(symbol)
            elif symbol == "[":
                saved.append((text, count))
                text, count = "", 0
            elif symbol == "]":
                inner = text
                text, repeats = saved.pop()
                text = (text + inner) * repeats
            else:
                text += symbol
        return text
