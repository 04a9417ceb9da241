"""This passes, but it leaves the format to Python, and the statement asks you to design one.
What would your own decoder need to know, to tell where each string ends?
"""

import json


class Codec:
    def encode(self, strs: list[str]) -> str:
        return json.dumps(strs)

    def decode(self, s: str) -> list[str]:
        return list(json.loads(s))
