"""Greedy, furthest last index

A scan of s meets the letters' intervals already in order, so there is nothing to sort.
Note each letter's last index. Then scan with end, the furthest last index of any letter
seen so far. When the scan reaches end, no letter behind it comes again, so cut there.

    index   0  1  2  3  4  5
    s       a  b  a  b  c  c
    end     2  3  3  3  5  5    cut after 3 and after 5

Time O(n), for n letters: two passes.
Space O(1): at most 26 last indices.
"""


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: index for index, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for index, letter in enumerate(s):
            end = max(end, last[letter])
            if index == end:
                lengths.append(end - start + 1)
                start = index + 1
        return lengths
