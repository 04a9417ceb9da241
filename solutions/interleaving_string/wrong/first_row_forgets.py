"""Your answers match code that judges each prefix of s2 by its last letter alone. If an
earlier letter did not fit s3, can a later one mend that?
"""


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        row = [True]
        for own, wanted in zip(s2, s3):
            row.append(own == wanted)
        for i, letter in enumerate(s1):
            for j in range(len(s2) + 1):
                from_s1 = row[j] and letter == s3[i + j]
                from_s2 = j > 0 and row[j - 1] and s2[j - 1] == s3[i + j]
                row[j] = from_s1 or from_s2
        return row[-1]
