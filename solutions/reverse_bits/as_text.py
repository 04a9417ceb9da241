"""Reverse a string of digits

Do what the statement says, with text. The format 032b writes n in binary and fills
up with zeros on the left to 32 digits. Those zeros matter, as they become the low
digits of the answer. A slice turns the string round, and int with base 2 reads it
as a number again. It is short and right, but an interviewer will go on to ask for
it without the string.

Time O(w), for a width of w = 32 bits: each digit is written, copied and read.
Space O(w): the strings hold a character for each bit.
"""


class Solution:
    def reverseBits(self, n: int) -> int:
        digits = f"{n:032b}"
        return int(digits[::-1], 2)
