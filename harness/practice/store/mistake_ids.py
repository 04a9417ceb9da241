"""Finds the id of a mistake that an older format stored as a sentence."""

import zlib
from functools import cache
from pathlib import Path

# This sentence went on to name a parameter.
_RETURNS_COPY = "You returned the right answer as a copy"


@cache
def known_ids() -> dict[tuple[str, int], str]:
    """Returns each id by its kata and the checksum of its sentence."""
    ids = {}
    for row in Path(__file__).with_name("mistake_sentences.txt").read_text("utf-8").splitlines():
        if not row.startswith("#"):
            kata, *pairs = row.split()
            for pair in pairs:
                mistake, checksum = pair.split("=")
                ids[kata, int(checksum, 16)] = mistake
    return ids


def mistake_id(kata: str, sentence: str) -> str:
    """A sentence that no release had is kept as it is."""
    if sentence.startswith(_RETURNS_COPY):
        return "slip:returns_copy"
    ids, checksum = known_ids(), zlib.crc32(sentence.encode())
    return ids.get((kata, checksum)) or ids.get(("*", checksum)) or sentence
