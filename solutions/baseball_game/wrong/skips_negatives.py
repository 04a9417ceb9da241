"""Your answers match code that skips negative scores. How do you decide that an operation
such as "-4" is a number?
"""


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        sheet: list[int] = []
        for operation in operations:
            if operation == "+":
                sheet.append(sheet[-1] + sheet[-2])
            elif operation == "D":
                sheet.append(2 * sheet[-1])
            elif operation == "C":
                sheet.pop()
            elif operation.isdigit():
                sheet.append(int(operation))
        return sum(sheet)
