"""Your answers match code that never picks n itself.
Which is the last number that your search gets to take?
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        picks: list[list[int]] = []

        def decide(number: int, pick: list[int]) -> None:
            if len(pick) == k:
                picks.append(pick)
            elif number < n:
                decide(number + 1, [*pick, number])
                decide(number + 1, pick)

        decide(1, [])
        return picks
