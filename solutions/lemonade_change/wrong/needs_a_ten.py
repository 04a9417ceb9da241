"""Your answers match code that turns a 20 away when the till has no ten. Is there
another way to make 15?
"""


class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        fives = tens = 0
        for bill in bills:
            fives += 1 if bill == 5 else -1
            tens += (bill == 10) - (bill == 20)
            if fives < 0 or tens < 0:
                return False
        return True
