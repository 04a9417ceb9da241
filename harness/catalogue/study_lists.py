"""The study lists. Each is a file of kata names in `lists/`, whose number sets its position."""

from pathlib import Path

FOLDER = Path(__file__).with_name("lists")


def read_lists(folder: Path = FOLDER) -> dict[str, list[str]]:
    return {
        path.stem.partition("_")[2]: path.read_text(encoding="utf-8").split()
        for path in sorted(folder.glob("*.txt"))
    }
