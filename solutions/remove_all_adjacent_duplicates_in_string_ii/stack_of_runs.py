"""Stack of runs

A new letter can affect only the last run of what is kept. So keep the runs on a stack,
each as a letter and a count. A run that reaches k is popped, which uncovers the run
before it with its count intact, ready to grow if its letter comes next.

    toonnnop, k = 3    t1 o2 n2    t1 o2    t1    t1 p1

Time O(n), for n letters: each changes only the top of the stack.
Space O(n): each letter may be a run of its own.
"""


class Solution:
    def removeDuplicates(self, s: str, k: int) -> str:
        runs: list[tuple[str, int]] = []
        for letter in s:
            count = 1
            if runs and runs[-1][0] == letter:
                count += runs.pop()[1]
            if count < k:
                runs.append((letter, count))
        return "".join(letter * count for letter, count in runs)
