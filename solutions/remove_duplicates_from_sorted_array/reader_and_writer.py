"""Two pointers: a reader and a writer

Copies are neighbours, so no set is needed: an item is new exactly when it differs from
the last one kept. read visits every item, and write is the next free place at the
front. write never passes read, so nothing unread is overwritten. The first item is
already in its place.

    2  2  5  7  7
       W  R          5 is new
    2  5  5  7  7
          W  R       7 is new
    2  5  7  7  7
             W  R    7 is not: k = 3

Time O(n), for n items: each is read once.
Space O(1): two indices.
"""


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        write = 1
        for read in range(1, len(nums)):
            if nums[read] != nums[write - 1]:
                nums[write] = nums[read]
                write += 1
        return write
