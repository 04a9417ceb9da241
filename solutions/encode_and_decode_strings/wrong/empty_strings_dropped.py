"""Your answers match code that loses the empty strings.
What does encode write for one, and what does decode make of that?
"""


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(text + chr(257) for text in strs)

    def decode(self, s: str) -> list[str]:
        return [text for text in s.split(chr(257)) if text]
