"""Stack of texts and counts

Build the text of the innermost open group. When a bracket opens, save the text so far
with the count, and start an empty one. When it closes, its text is complete: repeat it,
and add it to the saved text, which becomes the current one again. The last bracket
opened is the first to close, so the right pair is on top.

    read so far    saved               text
    2[m            ("", 2)             m
    2[m2[o         ("", 2) ("m", 2)    o
    2[m2[o]n       ("", 2)             moon
    2[m2[o]n]                          moonmoon

Time O(n + d · m), for n characters, depth d and m letters of text: a letter is copied
at each level.
Space O(n + m): the saved texts and the current one.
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
                text += inner * repeats
            else:
                text += symbol
        return text
