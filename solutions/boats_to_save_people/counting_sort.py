"""Counting sort, then two pointers

The sort is the slowest part of the greedy method, and weights are small whole numbers.
So count the people of each weight, and read the counts out in order. The sweep is the
same: the heaviest always boards, and takes the lightest along if they fit. This pays
when there are many people and the limit is low.

Time O(n + w), for n people and a limit of w: one pass over each.
Space O(n + w): the counts, and the people in order.
"""


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        counts = [0] * (max(people) + 1)
        for weight in people:
            counts[weight] += 1
        queue: list[int] = []
        for weight, count in enumerate(counts):
            if count:
                queue += [weight] * count
        light, heavy = 0, len(queue) - 1
        boats = 0
        while light <= heavy:
            if queue[light] + queue[heavy] <= limit:
                light += 1
            heavy -= 1
            boats += 1
        return boats
