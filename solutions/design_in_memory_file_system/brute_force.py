"""Search all the paths

Keep the whole path of every directory in a set, and map the whole path of every file to
its text. Reading and writing are then single lookups. But nothing records what is inside
a directory, so ls must split every path that exists, to see whether its parent is the
one asked for.

Time O(n), for each listing with n characters stored: it reads every path.
Space O(n · p), for paths of length up to p: each directory on a path repeats its start.
"""


class FileSystem:
    def __init__(self) -> None:
        self.directories: set[str] = set()
        self.files: dict[str, str] = {}

    def ls(self, path: str) -> list[str]:
        if path in self.files:
            return [path.rpartition("/")[2]]
        names = []
        for other in [*self.directories, *self.files]:
            parent, _, name = other.rpartition("/")
            if (parent or "/") == path:
                names.append(name)
        return sorted(names)

    def mkdir(self, path: str) -> None:
        while path:
            self.directories.add(path)
            path = path.rpartition("/")[0]

    def addContentToFile(self, filePath: str, content: str) -> None:
        self.files[filePath] = self.files.get(filePath, "") + content

    def readContentFromFile(self, filePath: str) -> str:
        return self.files[filePath]
