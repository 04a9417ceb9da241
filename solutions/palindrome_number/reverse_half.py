"""Reverse only the back half

Reversing every digit compares each pair twice, and can overflow in other languages.
So stop once back has caught up with front. With an odd number of digits, the middle
one is then last in back, and is dropped. A last digit of 0 would vanish from back and
upset the count, so such numbers are refused first: only 0 itself starts with a 0.

    front   48384   4838   483    48
    back        0      4    48   483

Time O(d), for d digits: one round for every two.
Space O(1): two numbers, neither larger than x.
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0 or (x % 10 == 0 and x != 0):
            return False
        front, back = x, 0
        while front > back:
            front, digit = divmod(front, 10)
            back = back * 10 + digit
        return front in (back, back // 10)
