"""The child process that runs a solution. It uses the standard library only."""
