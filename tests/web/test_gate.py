"""Nobody but its owner reaches the server."""

import asyncio
import json
import re
import signal
import socket
import sys

import psutil
import pytest
from starlette.routing import Mount

from harness.app.context import Context
from harness.web.gate import Gate
from harness.web.routes import application
from tests.support import FIXTURES, triangle

LEAVES_A_MARK = json.dumps({"text": triangle("open('mark', 'w').close()"), "bases": []})


def every_route(folder):
    for route in application(Context(folder, FIXTURES, print), None).routes:
        if isinstance(route, Mount):
            yield "GET", f"{route.path}/{'loader.js' if route.path == '/vs' else 'icon.svg'}"
        else:
            path = re.sub(r"{.*}", "triangle", route.path)
            yield from ((method, path) for method in route.methods)


@pytest.mark.parametrize(
    "headers",
    [
        {"Cookie": None},
        {"Cookie": "kata-{port}=guess"},
        {"Host": "rebound.example:{port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_every_route_refuses_a_stranger(server, tiny, headers):
    headers = {name: text and text.format(port=server.port) for name, text in headers.items()}
    routes = list(every_route(tiny.folder))
    assert ("POST", "/katas/triangle/check") in routes
    for method, path in routes:
        body = LEAVES_A_MARK if method == "POST" else None
        assert (path, server.request(method, path, body, **headers).status) == (path, 403)
    assert [path.name for path in tiny.folder.rglob("*")] == ["katas"]


def test_every_route_lets_the_owner_in_and_has_the_policy(server, tiny):
    for method, path in every_route(tiny.folder):
        response = server.request(method, path, "{}" if method == "POST" else None)
        assert response.status in (200, 404), path
        assert "A fault in kata" not in response.text, path
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_a_post_must_say_where_it_comes_from(server):
    assert server.request("POST", "/next", "{}", Origin=None).status == 403
    assert server.get("/", Origin=None).status == 200


def test_the_token_is_exchanged_for_a_cookie_and_leaves_the_address(server):
    response = server.get(f"//other.example/x?tab=hints&{server.token}", Cookie=None)
    assert response.headers["Location"] == "/other.example/x?tab=hints"
    assert "HttpOnly" in response.headers["Set-Cookie"]
    assert server.token.removeprefix("token=") not in response.headers["Set-Cookie"]
    assert server.get("/?token=guess", Cookie=None).status == 403


def test_the_token_that_opens_the_browser_works_once():
    gate, statuses = Gate(None, 1), []

    async def send(message):
        statuses.append(message.get("status"))

    for token in (gate.launch_token, gate.launch_token, gate.token, gate.token):
        scope = {
            "type": "http",
            "method": "GET",
            "path": "/",
            "headers": [(b"host", b"127.0.0.1:1")],
        }
        asyncio.run(gate(scope | {"query_string": f"token={token}".encode()}, None, send))
    assert list(filter(None, statuses)) == [303, 403, 303, 303]


def test_the_tab_of_another_workspace_saves_nothing(server, tiny):
    body = json.dumps({"text": "# Mine.", "bases": [], "workspace": "elsewhere"})
    assert server.request("POST", "/katas/triangle/save", body).status == 409
    assert not tiny.file().exists()


def test_each_start_has_a_token_of_its_own(server):
    token, cookie = server.token, server.cookie
    server.stop()
    server.start()
    assert server.get(f"/?{token}", Cookie=cookie).status == 403


@pytest.mark.parametrize(
    "path", ["/static/../gate.py", "/static/%2e%2e/gate.py", "/vs/../__init__.py", "/katas/..%2Fx"]
)
def test_no_path_leaves_its_folder(server, path):
    assert server.get(path).status == 404


@pytest.mark.parametrize("name", ["..%2Foutside", "..%5Coutside", "conftest", "outside.py"])
def test_only_a_kata_can_be_saved(server, tiny, name):
    response = server.request("POST", f"/katas/{name}/save", LEAVES_A_MARK)
    assert response.status == 405 or "There is no kata" in response.text
    assert list(tiny.folder.rglob("*.py")) == []


def test_it_listens_on_loopback_alone(server):
    process = psutil.Process(server.process.pid)
    sockets = [
        found for one in (process, *process.children()) for found in one.net_connections("inet")
    ]
    assert [found.laddr.ip for found in sockets if found.status == "LISTEN"] == ["127.0.0.1"]


def test_a_port_that_is_taken_is_named(tiny):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = tiny("open", "--no-browser", "--port", port := taken.getsockname()[1])
    assert done.returncode == 2
    assert f"Cannot use port {port}" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_ctrl_c_ends_it_and_its_workers(interruptible, serve, tiny):
    server = serve(tiny, "triangle")
    assert f"{server.origin}/katas/triangle?token=" in server.address
    workers = psutil.Process(server.process.pid).children()
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(60) == 0
    assert workers
    assert psutil.wait_procs(workers, 60)[1] == []
