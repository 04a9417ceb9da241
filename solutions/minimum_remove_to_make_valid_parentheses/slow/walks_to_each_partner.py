"""It walks over the same characters again for every bracket around them."""


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        def is_kept(index: int) -> bool:
            step = 1 if s[index] == "(" else -1
            depth = 0
            while 0 <= index < len(s):
                depth += (s[index] == "(") - (s[index] == ")")
                if depth == 0:
                    return True
                index += step
            return False

        return "".join(s[i] for i in range(len(s)) if is_kept(i))
