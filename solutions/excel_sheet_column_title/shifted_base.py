"""Base 26 without a zero

The length need not be found first. A name is a number in base 26 whose digits run from
A = 1 to Z = 26. So the column is 26 × front + last, where front is the value of all
the letters but the last. Dividing by 26 would go wrong for Z, as a remainder is never
26. Take 1 away first: the remainder is then last - 1, from 0 to 25, and the quotient is
exactly front. Repeat on front until nothing is left.

    1353 - 1 = 52 × 26 +  0     A
      52 - 1 =  1 × 26 + 25     Z
       1 - 1 =  0 × 26 +  0     A

Time O(log n), for column n: each round divides it by 26.
Space O(log n): for the letters, which are found from right to left.
"""


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        letters = []
        while columnNumber:
            columnNumber, index = divmod(columnNumber - 1, 26)
            letters.append(chr(ord("A") + index))
        return "".join(reversed(letters))
