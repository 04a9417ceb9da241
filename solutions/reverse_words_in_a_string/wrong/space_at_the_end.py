"""Your answers match code that writes a space after every word. Where should the answer
end?
"""


class Solution:
    def reverseWords(self, s: str) -> str:
        return "".join(word + " " for word in reversed(s.split()))
