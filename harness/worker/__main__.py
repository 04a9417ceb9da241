"""The worker's entry point."""

from harness.worker.depth import run_deep
from harness.worker.server import Server

run_deep(Server().serve)
