"""Greedy with two pointers

No search is needed: offer the heaviest person the lightest. If even that is too much,
the heaviest must go alone. If they fit, pair them. Saving the lightest gains nothing,
since any other partner who fits with the heaviest fits with everyone else too. After a
sort, light and heavy point at those two people.

    2  4  6  7  9    limit 10
    L           H    11: 9 goes alone
    L        H       9: they share
       L  H          10: they share

Time O(n log n), for n people: the sort, and then one step for each boat.
Space O(n): Python's sort needs it, though the sweep needs only O(1).
"""


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        people.sort()
        light, heavy = 0, len(people) - 1
        boats = 0
        while light <= heavy:
            if people[light] + people[heavy] <= limit:
                light += 1
            heavy -= 1
            boats += 1
        return boats
