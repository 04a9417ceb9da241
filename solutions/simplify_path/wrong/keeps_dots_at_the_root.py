"""Your answers match code that takes ".." for a name when it is already at the root. Which
of your branches runs then?
"""


class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for step in path.split("/"):
            if step == ".." and folders:
                folders.pop()
            elif step not in ("", "."):
                folders.append(step)
        return "/" + "/".join(folders)
