"""Your answers match code that seats the two lightest people together.
In [1, 2, 8, 9] with a limit of 10, who is then left to share with the heavy ones?
"""


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        people.sort()
        boats = i = 0
        while i < len(people):
            i += 2 if sum(people[i : i + 2]) <= limit else 1
            boats += 1
        return boats
