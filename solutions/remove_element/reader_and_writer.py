"""Two pointers: a reader and a writer

Instead of closing each gap in turn, move each item that stays straight to its final
place. The loop reads every item, and write is the next free place at the front. write
never gets ahead of the reading, so nothing unread is overwritten. At the end it is also
the number of items kept.

    read    6   1   6     8       1        val 6
    front   -   1   1    1 8    1 8 1

Time O(n), for n items: each is read once and written at most once.
Space O(1): one index.
"""


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        write = 0
        for value in nums:
            if value != val:
                nums[write] = value
                write += 1
        return write
