"""The work of each command, one to a file. `app` declares their arguments."""
