"""Drawings of a reference's state, for its trace."""

from typing import Any

from harness.problem.entries.entry import Args


def sketch_queens(args: Args, path: list[dict[str, Any]]) -> list[str]:
    """Returns the board that a reference has reached, from its variables at each call so far."""
    (n,) = args
    queens: list[int] = list(path[-1].get("queens", ()))
    if not queens:
        for state in path:
            taken = state.get("cols") or []
            if isinstance(taken, int):
                taken = [col for col in range(n) if taken >> col & 1]
            queens += sorted(set(taken) - set(queens))
    if not queens:
        return []
    rows = queens + [-1] * (n - len(queens))
    return [" ".join("Q" if col == queen else "." for col in range(n)) for queen in rows]
