"""Stop at the first digit below nine

Once the carry is 0, the rest of the loop changes nothing, so stop there. Going from the
right, each 9 becomes a 0 and passes the 1 on. The first other digit takes it, and the
work is done. If the loop runs out, every digit was a 9, and the answer is a 1 followed
by all those zeros.

    9 3 9 9
    9 3 9 0     a 9 rolls over
    9 3 0 0     so does the next
    9 4 0 0     3 takes the 1, and the first 9 is never read

Time O(n), for n digits: all are visited only if they are nines.
Space O(1): the list is changed in place, and the output is not counted.
"""


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        for index in reversed(range(len(digits))):
            if digits[index] < 9:
                digits[index] += 1
                return digits
            digits[index] = 0
        return [1, *digits]
