"""Recursion

What lies between two brackets is a smaller string of the same kind, so let a recursive
call decode it. All the calls share one iterator. A call reads up to its own closing
bracket and returns its text, and the caller repeats that and reads on from the same
place.

Time O(n + d · m), for n characters, depth d and m letters of text: a letter is copied
at each level.
Space O(n + m): the calls and their pieces.
"""


class Solution:
    def decodeString(self, s: str) -> str:
        symbols = iter(s)

        def read_group() -> str:
            pieces, count = [], 0
            for symbol in symbols:
                if symbol.isdigit():
                    count = 10 * count + int(symbol)
                elif symbol == "[":
                    pieces.append(read_group() * count)
                    count = 0
                elif symbol == "]":
                    break
                else:
                    pieces.append(symbol)
            return "".join(pieces)

        return read_group()
