"""Your answers match code that rubs out the first score that equals the last. With 2, 5, 2
on the sheet, which 2 should go?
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
                sheet.remove(sheet[-1])
            else:
                sheet.append(int(operation))
        return sum(sheet)
