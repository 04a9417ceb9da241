"""Your answers match code that removes the two scores that a "+" adds up. How many scores
should the sheet have after 1, 2 and "+"?
"""


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        sheet: list[int] = []
        for operation in operations:
            if operation == "+":
                sheet.append(sheet.pop() + sheet.pop())
            elif operation == "D":
                sheet.append(2 * sheet[-1])
            elif operation == "C":
                sheet.pop()
            else:
                sheet.append(int(operation))
        return sum(sheet)
