"""Your answers match code that treats an underscore as a letter.
What does your test for letters and digits let through?
"""

import re


class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = re.sub(r"\W", "", s.lower())
        return kept == kept[::-1]
