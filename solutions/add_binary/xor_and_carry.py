"""XOR and carry on whole numbers

Read both strings as integers, and add them with bit operations alone. x ^ y is the sum
of every column with the carries left out. x & y marks the columns that carry, and each
carry belongs one place to the left. Those two numbers have the same sum as before, so
repeat until no carry is left.

Time O(n²), for n digits: a carry may move one place in each of n rounds, and a round
handles all the digits.
Space O(n): the two integers.
"""


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        total, carries = int(a, 2), int(b, 2)
        while carries:
            total, carries = total ^ carries, (total & carries) << 1
        return f"{total:b}"
