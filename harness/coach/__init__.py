"""Why a solution is wrong, or could be better."""
