"""Reads and changes what a workspace has stored."""

import json
import sqlite3
from contextlib import closing


def history(kata, *words):
    return json.loads(kata("history", "--json", *words).stdout)


def listed(kata, name):
    return next(row for row in json.loads(kata("list", "--json").stdout) if row["kata"] == name)


def edit_store(kata, *statements):
    with closing(sqlite3.connect(kata.folder / ".kata" / "history.db")) as store, store:
        for statement in statements:
            store.execute(statement)
