"""Your answers match code that tracks how much money the till holds, but not in which
bills. How do you give 5 out of a 10?
"""


class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        return all(bill - 5 <= 5 * served for served, bill in enumerate(bills))
