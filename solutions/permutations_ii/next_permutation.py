"""Next permutation

Start with the sorted row, and step to the next larger one in dictionary order until
there is none. Each row is larger than the last, so none can repeat.

The longest tail that never rises is already as large as it can be. So the item just
before it, at pivot, must grow, by as little as possible. Swap it with the rightmost
item that is larger. The tail still never rises, so reversing it makes it as small as it
can be. If the whole row never rises, it is the last one.

    1 [2] 3 3 1    the tail is 3 3 1, so the pivot is the 2
    1 [3] 3 2 1    swap it with the rightmost larger item
    1  3  1 2 3    reverse the tail

Time O(n! · n), for n items: O(n) for each different row, of which there are up to n!.
Space O(n): the sorted row and a slice of it, with no recursion. The answer is not
counted.
"""


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        row = sorted(nums)
        rows: list[list[int]] = []
        while True:
            rows.append(row.copy())
            pivot = len(row) - 2
            while pivot >= 0 and row[pivot] >= row[pivot + 1]:
                pivot -= 1
            if pivot < 0:
                return rows
            larger = len(row) - 1
            while row[larger] <= row[pivot]:
                larger -= 1
            row[pivot], row[larger] = row[larger], row[pivot]
            row[pivot + 1 :] = reversed(row[pivot + 1 :])
