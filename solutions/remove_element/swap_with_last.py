"""Fill each gap from the end

Order does not matter, so a gap can be closed with one move: put the last item into it.
end is the number of items still in play. The item that was moved may be val too, so i
stays to look at it. This writes once for each item removed, which is best when val is
rare.

    6  1  6  8  1    val 6
    1  1  6  8       the last 1 fills the first gap
    1  1  8          and the 8 fills the second

Time O(n), for n items: each step raises i or lowers end.
Space O(1): two indices.
"""


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        i, end = 0, len(nums)
        while i < end:
            if nums[i] == val:
                end -= 1
                nums[i] = nums[end]
            else:
                i += 1
        return end
