"""Expand around centres

Every palindrome has exactly one centre: a letter, or the gap between two. From each
centre, move left and right outwards. All that lies between them is already a
palindrome, so each matching pair is one more, for one comparison and not a whole
test. After a mismatch nothing wider can work. The centres are numbered along the
string: an even number starts both positions on one letter, and an odd number starts
them either side of a gap.

    s        n     o     o     n
    centre   0  1  2  3  4  5  6
    found    1  0  1  2  1  0  1      centre 3 finds oo and noon

Time O(n²), for n letters: 2n - 1 centres, each with up to n/2 steps.
Space O(1): it keeps two positions and the count.
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(2 * len(s) - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count += 1
                left -= 1
                right += 1
        return count
