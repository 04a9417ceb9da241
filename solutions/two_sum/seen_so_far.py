"""One-pass hash map

Once you pick an item, you know what its partner must be: target - value. The brute
force searches the list for that number. A hash map finds it in one step.

index_of maps each value that you have passed to its index. When you reach the later
item of the pair, the earlier one is already there, so one pass is enough. An item is
stored only after its own look-up, so it cannot pair with itself.

    target 13   value   needs   index_of so far
                  8       5     {}
                  1      12     {8: 0}
                  5       8     {8: 0, 1: 1}     8 is at index 0

Time O(n), for n items: one look-up and one insertion for each, O(1) on average.
Space O(n): the map may come to hold nearly every item.
"""


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for index, value in enumerate(nums):
            if target - value in index_of:
                return [index_of[target - value], index]
            index_of[value] = index
        return []
