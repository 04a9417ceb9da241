"""Your answers match code that looks for each value of target on its own. When you
merge a triplet for one of its values, what happens with the other two?
"""


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return all(any(each[at] == target[at] for each in triplets) for at in range(3))
