"""Boyer-Moore voting

Let two different items cancel each other. Each such pair uses up at most one copy of
the majority, and it has more copies than all the rest together, so some are left at the
end. The items not yet cancelled are always equal. So two variables describe them: their
value, candidate, and their number, lead.

    item        5  8  8  1  8
    candidate   5  5  8  8  8
    lead        1  0  1  0  1

Time O(n), for n items: one pass.
Space O(1): a candidate and its lead.
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate = lead = 0
        for value in nums:
            if lead == 0:
                candidate = value
            lead += 1 if value == candidate else -1
        return candidate
