"""Your answers match code that reads each row from the digits of a power of 11.
What happens once a number in the triangle has two digits?
"""


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        return [[int(digit) for digit in str(11**row)] for row in range(numRows)]
