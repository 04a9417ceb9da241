"""Hash set for each first item

Fix the first value of a triple, and what is left is Two Sum: find pairs among the later
items that add up to -first. For each third value, the second must be -first - third.
The brute force searches for it. Here seen holds the items between the first and the
third, so one lookup does.

Sorting is only there to deal with repeats. A first value that has had its turn is
skipped, and each triple comes out in ascending order, so the set of triples keeps one
copy.

Time O(n²), for n items: one pass over the later items for each first item.
Space O(n): seen can hold nearly every item. The triples of the answer are not counted.
"""


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = set()
        for index, first in enumerate(nums):
            if first > 0:
                break
            if index > 0 and first == nums[index - 1]:
                continue
            seen = set()
            for third in nums[index + 1 :]:
                second = -first - third
                if second in seen:
                    triples.add((first, second, third))
                seen.add(third)
        return [list(triple) for triple in triples]
