"""Your answers match code that reads the mountain item by item, and runs out of calls.
What do two neighbouring items tell you about where the peak is?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class MountainArray:
        def get(self, index: int) -> int: ...
        def length(self) -> int: ...


class Solution:
    def findInMountainArray(self, target: int, mountainArr: "MountainArray") -> int:
        for index in range(mountainArr.length()):
            if mountainArr.get(index) == target:
                return index
        return -1
