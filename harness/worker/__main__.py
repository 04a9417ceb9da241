"""The worker's entry point."""

import sys

from harness.worker.depth import keep_the_limit, start_deep
from harness.worker.server import Server

server = Server()


def serve() -> None:
    vars(sys)["setrecursionlimit"] = keep_the_limit
    server.serve()


start_deep(serve).join()
