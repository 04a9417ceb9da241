"""Your answers match code that reads just one digit of each length.
What does encode write for a string of ten characters?
"""


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        position = 0
        while position < len(s):
            end = position + 2 + int(s[position])
            strs.append(s[position + 2 : end])
            position = end
        return strs
