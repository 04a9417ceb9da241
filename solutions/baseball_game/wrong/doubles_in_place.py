"""Your answers match code that changes the last score at a "D". Should the old score still
count?
"""


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        sheet: list[int] = []
        for operation in operations:
            if operation == "+":
                sheet.append(sheet[-1] + sheet[-2])
            elif operation == "D":
                sheet[-1] *= 2
            elif operation == "C":
                sheet.pop()
            else:
                sheet.append(int(operation))
        return sum(sheet)
