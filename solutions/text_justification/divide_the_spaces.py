"""Fill a line, then divide its spaces

Hold words until one does not fit. Each word held needs a space after it before the new
one can join. To stretch a line, divide its spaces by its gaps: every gap gets the
quotient, and the remainder goes to the first gaps, one each. What is still held at the
end is the last line, which is only padded.

    7 spaces in 3 gaps    divmod(7, 3) = 2, 1    gaps of 3, 2, 2

Time O(n), for n characters in the answer: each is written a fixed number of times.
Space O(n): the lines.
"""


class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        def stretch(line: list[str], spaces: int) -> str:
            if len(line) == 1:
                return line[0].ljust(maxWidth)
            share, extra = divmod(spaces, len(line) - 1)
            pieces = []
            for gap, word in enumerate(line[:-1]):
                pieces.append(word + " " * (share + (gap < extra)))
            return "".join(pieces) + line[-1]

        lines = []
        line: list[str] = []
        letters = 0
        for word in words:
            if letters + len(line) + len(word) > maxWidth:
                lines.append(stretch(line, maxWidth - letters))
                line, letters = [], 0
            line.append(word)
            letters += len(word)
        lines.append(" ".join(line).ljust(maxWidth))
        return lines
