"""Length prefix

Searching for a separator is unsafe, as a string may hold any character. So tell the
decoder how far to go: write each string's length, then a #, then the string. The #
shows where the digits of the length stop, even if the string begins with digits.

position is always on the first digit of a length, so the next # is one that encode
wrote. The string after it is taken by counting and is never searched, so a # inside it
does no harm.

    ["ab", "", "4#"]  ->  2#ab0#2#4#
                          ^   ^ ^       position, in each round

Time O(n k), for n strings of up to k characters: each character is copied a fixed
number of times.
Space O(n k): for the packed string and its pieces.
"""


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        position = 0
        while position < len(s):
            mark = s.index("#", position)
            end = mark + 1 + int(s[position:mark])
            strs.append(s[mark + 1 : end])
            position = end
        return strs
