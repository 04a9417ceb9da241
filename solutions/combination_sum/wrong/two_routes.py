"""Your answers match code that has three branches: take and stay, take and move
on, and move on. Can two of them end in the same combination?
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []

        def decide(index: int, chosen: list[int], remaining: int) -> None:
            if remaining == 0:
                found.append(chosen)
            elif remaining > 0 and index < len(candidates):
                value = candidates[index]
                decide(index, [*chosen, value], remaining - value)
                decide(index + 1, [*chosen, value], remaining - value)
                decide(index + 1, chosen, remaining)

        decide(0, [], target)
        return found
