"""Stack of unpaired brackets

Deleting a pair can bring two more brackets together, and the brute force needs a new
pass to see that. Keep the brackets that are left on a stack, and the new neighbour is
always on top. Each bracket that remains at the end needs one insertion.

Time O(n), for n characters: each is pushed and popped at most once.
Space O(n): no bracket may have a partner.
"""


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        unpaired: list[str] = []
        for bracket in s:
            if bracket == ")" and unpaired and unpaired[-1] == "(":
                unpaired.pop()
            else:
                unpaired.append(bracket)
        return len(unpaired)
