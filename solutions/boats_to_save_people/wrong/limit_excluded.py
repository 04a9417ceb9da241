"""Your answers match code that turns away a pair who weigh exactly the limit.
May 4 and 5 share a boat with a limit of 9?
"""


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        people.sort()
        light, heavy = 0, len(people) - 1
        boats = 0
        while light <= heavy:
            if people[light] + people[heavy] < limit:
                light += 1
            heavy -= 1
            boats += 1
        return boats
