import contextlib

import pytest

from tests.web.server import Server
from tests.web.tab import Tab


@pytest.fixture
def serve():
    with contextlib.ExitStack() as cleanup:

        def started(learner, *arguments):
            server = Server(learner, *arguments)
            cleanup.callback(server.stop)
            return server

        yield started


@pytest.fixture
def server(serve, tiny):
    return serve(tiny)


@pytest.fixture
def tab(browser, serve, kata):
    """A tab on the shipped katas. Any error, or request to another address, fails the test."""
    server, faults = serve(kata), []
    with browser.new_context(viewport={"width": 1366, "height": 768}) as window:
        tab = Tab(window, server, faults)
        tab.page.goto(server.address)
        yield tab
    assert faults == []
