"""Your answers match code that cuts after the last copy of any letter. In "abba", which
letter is unfinished when the b's are over?
"""


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths, start = [], 0
        for index, letter in enumerate(s):
            if index == s.rfind(letter):
                lengths.append(index + 1 - start)
                start = index + 1
        return lengths
