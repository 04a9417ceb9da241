"""Pack the rest, then fill with zeros

Shifting moves an item once for each zero before it, though its final place is known at
once: just after the last item kept. So copy it straight there. The writer never gets
ahead of the reader, so nothing unread is lost. Whatever lies beyond the writer at the
end is then overwritten with zeros.

Time O(n), for n items: each place is read once and written once.
Space O(1): two indices.
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        write = 0
        for value in nums:
            if value != 0:
                nums[write] = value
                write += 1
        for index in range(write, len(nums)):
            nums[index] = 0
