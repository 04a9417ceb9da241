"""Rolling hash (Rabin-Karp)

Read the letters of a window as the digits of a number, modulo a large prime. When the
window moves, one digit joins at the low end and one leaves at the high end, so the new
number takes constant time. Different windows can share a number, so compare the letters
before you answer.

Time O(n + m), for a haystack of n letters and a needle of m: this is the expected time,
as false alarms are rare.
Space O(1): two hashes and a power.
"""

BASE, PRIME = 131, 10**9 + 7


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        width = len(needle)
        wanted = window = 0
        for letter in needle:
            wanted = (wanted * BASE + ord(letter)) % PRIME
        leaving_weight = pow(BASE, width, PRIME)
        for end, letter in enumerate(haystack):
            start = end - width + 1
            window = window * BASE + ord(letter)
            if start > 0:
                window -= ord(haystack[start - 1]) * leaving_weight
            window %= PRIME
            is_candidate = start >= 0 and window == wanted
            if is_candidate and haystack.startswith(needle, start):
                return start
        return -1
