"""Bottom-up table

Let most[i][m] be the most stones that the player to move can get from pile i onwards,
when M is m. With no pile left, that is 0. Taking x piles leaves the other player most[i
+ x][max(m, x)], and the mover gets the rest of the stones ahead. So pick the x that
leaves least. A move only goes to later piles, so fill the rows from the last pile back.
The answer is most[0][1].

    piles          3   5   1   2   8
    ahead         19  16  11  10   8
    most, m = 1    8  13   3  10   8      19 - the lesser of 13 and 11

The 11 is for m = 2, with which the mover takes the last three piles.

Time O(n³), for n piles: there are n² positions, with up to n moves each.
Space O(n²): a cell for each position.
"""


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n, ahead = len(piles), 0
        most = [[0] * (n + 1) for _ in range(n + 1)]
        for i in reversed(range(n)):
            ahead += piles[i]
            for m in range(1, n + 1):
                moves = range(1, min(2 * m, n - i) + 1)
                least = min(most[i + x][max(m, x)] for x in moves)
                most[i][m] = ahead - least
        return most[0][1]
