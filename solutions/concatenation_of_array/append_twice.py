"""Two passes

Follow the statement: go through nums and append each item to a new list, and then do so
again. The list that grows is not the one being read, so each pass ends where it should.
For any other number of copies, only the 2 would change.

Time O(n), for n items: there are 2n appends, each O(1) on average.
Space O(1): the output is not counted.
"""


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        doubled = []
        for _ in range(2):
            for value in nums:
                doubled.append(value)
        return doubled
