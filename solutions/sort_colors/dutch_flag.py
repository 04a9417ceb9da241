"""Dutch national flag

One pass is enough if each item goes to its block as soon as it is read. Three indices
cut the list into four parts:

    0 0 0 1 1 1 ? ? ? ? 2 2
          low   mid   high

A 1 at mid is already in place. A 0 is swapped to low, which sends back a known 1 (or
the 0 itself), so mid moves on. A 2 is swapped to high, which sends back an unread item,
so mid stays. Either way there is one unread item fewer.

Time O(n), for n items: each step settles one.
Space O(1): three indices.
"""


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        low, mid, high = 0, 0, len(nums) - 1
        while mid <= high:
            if nums[mid] == 0:
                nums[low], nums[mid] = nums[mid], nums[low]
                low += 1
                mid += 1
            elif nums[mid] == 1:
                mid += 1
            else:
                nums[mid], nums[high] = nums[high], nums[mid]
                high -= 1
