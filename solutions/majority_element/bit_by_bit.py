"""One bit at a time

The majority outvotes all the rest at every binary digit. So a bit is set in the answer
exactly when it is set in more than half of the items, and no map is needed. In a signed
32-bit number the top bit is worth -2³¹, which gives negative answers their sign.

Time O(n), for n items: 32 passes, so in practice it is the slowest linear method.
Space O(1): one count at a time.
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        answer = 0
        for place in range(32):
            ones = sum(value >> place & 1 for value in nums)
            if ones > len(nums) // 2:
                answer += -(1 << place) if place == 31 else 1 << place
        return answer
