"""Your answers match code that can leave one person on the bank.
When your pointers meet, has that person boarded?
"""


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        people.sort()
        light, heavy = 0, len(people) - 1
        boats = 0
        while light < heavy:
            if people[light] + people[heavy] <= limit:
                light += 1
            heavy -= 1
            boats += 1
        return boats
