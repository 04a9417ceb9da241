"""Hash map

Remember the position of each value that has gone by. The later item of the pair then
finds its partner with one look-up. Asking before storing keeps an item from meeting
itself. This works on any list, sorted or not, but it spends the memory that the
statement asks you to save.

Time O(n), for n items: one look-up for each.
Space O(n): an entry for each different value.
"""


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        position_of: dict[int, int] = {}
        for position, value in enumerate(numbers, 1):
            if target - value in position_of:
                return [position_of[target - value], position]
            position_of[value] = position
        return []
