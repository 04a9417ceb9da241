"""Two pointers

The first and last characters belong in each other's places, and so do the next two
inward. A swap settles both at once and loses neither, so nothing has to be stored. When
left and right meet, every pair has been swapped once. A middle character has no need to
move.

    s  t  o  p
    L        R
    p  t  o  s
       L  R
    p  o  t  s

Time O(n), for n characters: n/2 swaps.
Space O(1): two indices.
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        left, right = 0, len(s) - 1
        while left < right:
            s[left], s[right] = s[right], s[left]
            left += 1
            right -= 1
