"""Prefix and suffix products in place

Each answer is the product of the items before its index, times the product of the items
after it. Both grow by one factor at each step, so a running product gives them, and
neither needs a list of its own.

The first sweep goes left to right, and writes before into the output. The second goes
right to left, and multiplies each entry by after. A running product takes in an item
only once that item's entry is written, which is what leaves the item out.

    nums                2   5   3
    before, going ->    1   2  10
    after, going <-    15   3   1
    products           15   6  10

Time O(n), for n items: two passes, with constant work for each item.
Space O(1): two running products, and the output is not counted.
"""


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = 1
        for value in nums:
            products.append(before)
            before *= value
        after = 1
        for index in reversed(range(len(nums))):
            products[index] *= after
            after *= nums[index]
        return products
