"""It looks through the whole crowd for every boat."""


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        people.sort(reverse=True)
        seated: set[int] = set()
        boats = 0
        for i, weight in enumerate(people):
            if i not in seated:
                fitting = [
                    j
                    for j in range(len(people))
                    if weight + people[j] <= limit and j > i and j not in seated
                ]
                seated.update(fitting[:1])
                boats += 1
        return boats
