"""A table of whole paths

Save ls its search by noting each name under its parent when it is made. One table maps a
directory's path to the names inside it, and another maps a file's path to its pieces of
text. To register a path, cut off its last name again and again, up to the root.

Time O(p² + k log k), for a path of length p and k names listed: each ancestor's path is
built and hashed, and a listing is sorted.
Space O(n · p), for n characters stored: each directory on a path repeats its start.
"""

from collections import defaultdict


class FileSystem:
    def __init__(self) -> None:
        self.names: defaultdict[str, set[str]] = defaultdict(set)
        self.pieces: defaultdict[str, list[str]] = defaultdict(list)

    def ls(self, path: str) -> list[str]:
        if path in self.pieces:
            return [path.rpartition("/")[2]]
        return sorted(self.names[path])

    def mkdir(self, path: str) -> None:
        self.register(path)

    def addContentToFile(self, filePath: str, content: str) -> None:
        self.register(filePath)
        self.pieces[filePath].append(content)

    def readContentFromFile(self, filePath: str) -> str:
        return "".join(self.pieces[filePath])

    def register(self, path: str) -> None:
        while path:
            path, _, name = path.rpartition("/")
            parent = path or "/"
            self.names[parent].add(name)
