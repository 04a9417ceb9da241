"""Stack

Pairs may not cross, so a closing bracket has only one possible partner: the latest
bracket that is still open. A stack keeps that one on top, so there is no need to
search for it. For each opening bracket, push on to due the closer that it needs. Each
closing bracket must then equal the one popped.

There are three ways to fail: the closer is of the wrong kind, nothing is open when it
comes, or something is still due at the end.

    read   {    [     ]    (     )    }
    due    }    } ]   }    } )   }    empty, so it is valid

Time O(n), for n brackets: each causes one push or one pop.
Space O(n): every bracket may be an opening one.
"""

CLOSER_OF = {"(": ")", "[": "]", "{": "}"}


class Solution:
    def isValid(self, s: str) -> bool:
        due = []
        for bracket in s:
            if bracket in CLOSER_OF:
                due.append(CLOSER_OF[bracket])
            elif not due or due.pop() != bracket:
                return False
        return not due
