"""Your answers match code that keeps extra slashes. What does splitting "/a//b/" at each
slash give you?
"""


class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for step in path[1:].split("/"):
            if step == "..":
                if folders:
                    folders.pop()
            elif step != ".":
                folders.append(step)
        return "/" + "/".join(folders)
