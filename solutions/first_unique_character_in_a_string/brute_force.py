"""Count afresh at each position

Go through the positions from the left, and count the letter of each in the whole text.
The first with a count of one is the answer. A letter that occurs a thousand times is
counted a thousand times, with the same result each time.

Time O(n²), for n letters: each position reads the whole text.
Space O(1): an index and a count.
"""


class Solution:
    def firstUniqChar(self, s: str) -> int:
        for index, letter in enumerate(s):
            if sum(other == letter for other in s) == 1:
                return index
        return -1
