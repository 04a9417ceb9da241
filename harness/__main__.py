"""`python -m harness` is the `kata` command."""

from harness.cli.launch import main

main()
