"""Your answers match code that takes a string's first digits as a part of its length.
When "42" is encoded, how does decode know where the length stops?
"""


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        position = 0
        while position < len(s):
            start = position
            while start < len(s) and s[start].isdigit():
                start += 1
            end = start + int(s[position:start])
            strs.append(s[start:end])
            position = end
        return strs
