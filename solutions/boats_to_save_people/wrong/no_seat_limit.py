"""Your answers match code that fills a boat for as long as the weight allows.
How many people may one boat hold?
"""


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        people.sort()
        light, heavy = 0, len(people) - 1
        boats = 0
        while light <= heavy:
            room = limit - people[heavy]
            while light < heavy and people[light] <= room:
                room -= people[light]
                light += 1
            heavy -= 1
            boats += 1
        return boats
