"""Sort by rank

Give each letter of order its position as a rank, and sort s by that. The other letters
may go anywhere, so they can all share a rank after the last. The sort compares letters
with each other, although there are only a few different ones to place.

Time O(n log n + m), for n letters in s and m in order: the ranks, and the sort.
Space O(n): the sorted letters.
"""


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        rank = {letter: index for index, letter in enumerate(order)}
        letters = sorted(s, key=lambda letter: rank.get(letter, len(order)))
        return "".join(letters)
