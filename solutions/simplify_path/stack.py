"""Stack of folders

Follow the directions, and keep the names from the root down to where you are. Going
down adds a name at the end, and going up removes the last one, so nothing is ever
searched for or shifted. When the steps run out, the stack is the answer.

    step     srv    old        ..     www        .
    stack    srv    srv old    srv    srv www    srv www

Time O(n), for n characters: one split, one pass and one join.
Space O(n): the steps and the stack.
"""


class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for step in path.split("/"):
            if step == "..":
                if folders:
                    folders.pop()
            elif step not in ("", "."):
                folders.append(step)
        return "/" + "/".join(folders)
