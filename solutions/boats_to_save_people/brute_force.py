"""Search for each partner

The heaviest person who is waiting needs a boat in any case. Fill its other seat with
the heaviest person who fits, if there is one. That is safe, as it leaves lighter people
behind, who are easier to seat. But each boat searches all who are waiting.

Time O(n²), for n people: a search for each boat.
Space O(n): the list of those waiting.
"""


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        waiting, boats = sorted(people), 0
        while waiting:
            room = limit - waiting.pop()
            fitting = [weight for weight in waiting if weight <= room]
            if fitting:
                waiting.remove(fitting[-1])
            boats += 1
        return boats
