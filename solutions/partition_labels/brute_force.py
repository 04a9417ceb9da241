"""Test every cut

A cut is allowed when the letters before it and the letters after it have nothing in
common. That does not depend on any other cut, so the most parts come from making every
cut that is allowed. Test each place with two sets.

Time O(n²), for n letters: each of n places reads the whole string.
Space O(n): the two slices.
"""


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths, start = [], 0
        for cut in range(1, len(s) + 1):
            if set(s[:cut]).isdisjoint(s[cut:]):
                lengths.append(cut - start)
                start = cut
        return lengths
