"""Your answers match code that gives all the leftover spaces to the first gap. By how
much may two gaps of a line differ?
"""


class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        def stretch(line: list[str], spaces: int) -> str:
            if len(line) == 1:
                return line[0].ljust(maxWidth)
            share, extra = divmod(spaces, len(line) - 1)
            pieces = []
            for gap, word in enumerate(line[:-1]):
                pieces.append(word + " " * (share + (extra if gap == 0 else 0)))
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
