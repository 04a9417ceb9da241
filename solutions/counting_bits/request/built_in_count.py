"""This passes, but a built-in counts the ones, and the statement asks you to do
without. How could a count that is already in your list help with the next one?
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        return [bin(number).count("1") for number in range(n + 1)]
