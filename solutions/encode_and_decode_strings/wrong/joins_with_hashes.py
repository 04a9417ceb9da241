"""Your answers match code that cuts the text at every #.
Which of those did you write, and which were in the strings already?
"""


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(text + "#" for text in strs)

    def decode(self, s: str) -> list[str]:
        return s.split("#")[:-1]
