"""Stack with a running total

The final sum is a second pass, which can be folded into the first. Add each score to a
total as it is written, and take it off again if it is rubbed out. The cost is of the
same order, but the total is now ready after every operation, as a live scoreboard would
need.

Time O(n), for n operations: constant work for each.
Space O(n): any score may be uncovered again, so all are kept.
"""


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        sheet: list[int] = []
        total = 0
        for operation in operations:
            if operation == "C":
                total -= sheet.pop()
                continue
            if operation == "+":
                score = sheet[-1] + sheet[-2]
            elif operation == "D":
                score = 2 * sheet[-1]
            else:
                score = int(operation)
            sheet.append(score)
            total += score
        return total
