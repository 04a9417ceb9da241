"""Floyd's cycle detection

The set only tells us that we are going round, and two runners can tell that with no
memory. slow takes one step at a time, and fast takes two. Once both are in a cycle,
fast gains one place each round, so it must land on slow. 1 steps to itself, which is a
cycle too. So they always meet, and n is happy if they meet at 1.

    slow   23   13   10    1
    fast   13    1    1    1

Time O(log n), for the number n: the first steps read its digits, and the later numbers
are small.
Space O(1): two numbers.
"""


def step(n: int) -> int:
    total = 0
    while n:
        n, digit = divmod(n, 10)
        total += digit * digit
    return total


class Solution:
    def isHappy(self, n: int) -> bool:
        slow, fast = n, step(n)
        while slow != fast:
            slow, fast = step(slow), step(step(fast))
        return slow == 1
