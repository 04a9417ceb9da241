"""Stack of scores

Keep the sheet as a list, with the newest score last. Every operation reads, adds or
removes at that end only, which a list does in constant time. A score that is rubbed out
is really gone, so the one before it is the last again with no search. Add up what is
left at the end.

    operation    3    D      10        C      +
    sheet        3    3 6    3 6 10    3 6    3 6 9

Time O(n), for n operations: constant work for each, and one sum.
Space O(n): every score may stay on the sheet.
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
            else:
                sheet.append(int(operation))
        return sum(sheet)
