"""Every pair

Try each item with every later one, and stop at the pair that adds up to the target.
Starting j after i keeps an item from pairing with itself, and puts the smaller position
first. It makes no use of the order, so a failed pair teaches it nothing.

Time O(n²), for n items: there are about n²/2 pairs.
Space O(1): two indices.
"""


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for i in range(len(numbers)):
            for j in range(i + 1, len(numbers)):
                if numbers[i] + numbers[j] == target:
                    return [i + 1, j + 1]
        return []
