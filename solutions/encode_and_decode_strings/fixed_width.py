"""Fixed-width length header

Any separator could also be part of a string, so use none. Write each string's length
ahead of it, padded with zeros to exactly WIDTH digits. The decoder reads that many
digits, takes that many characters without looking at them, and arrives at the next
header. So a string may hold anything, digits included. The price is a limit: three
digits cover the 200 characters allowed here, but no more than 999.

    ["ab", "", "42"]  ->  002ab00000242
                          ^    ^  ^        where each header starts

Time O(n k), for n strings of up to k characters: each character is copied a fixed
number of times.
Space O(n k): for the packed string and its pieces.
"""

WIDTH = 3


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(str(len(text)).zfill(WIDTH) + text for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        position = 0
        while position < len(s):
            start = position + WIDTH
            end = start + int(s[position:start])
            strs.append(s[start:end])
            position = end
        return strs
