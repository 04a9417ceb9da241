"""Any unused item may come next, so ten items take ten million calls, and each
call searches the list of answers.
"""


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets: list[list[int]] = []

        def extend(chosen: list[int], unused: list[int]) -> None:
            if chosen not in subsets:
                subsets.append(chosen)
            for index, value in enumerate(unused):
                extend(sorted([*chosen, value]), unused[:index] + unused[index + 1 :])

        extend([], nums)
        return subsets
