"""Deal the spaces like cards

Move the end of a line forwards while the next word still fits. Then give out its spaces
one at a time, going round the gaps from the left. That keeps the gaps within one of
each other, with the wider ones first. A lone word counts as having one gap, after it.

Time O(n · w), for n characters in the answer and a width w: each space copies the word
that it joins.
Space O(n): the lines.
"""


class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines = []
        start = 0
        while True:
            end, width = start + 1, len(words[start])
            while end < len(words) and width + 1 + len(words[end]) <= maxWidth:
                width += 1 + len(words[end])
                end += 1
            line = words[start:end]
            if end == len(words):
                lines.append(" ".join(line).ljust(maxWidth))
                return lines
            gaps = max(1, len(line) - 1)
            for space in range(maxWidth - sum(map(len, line))):
                line[space % gaps] += " "
            lines.append("".join(line))
            start = end
