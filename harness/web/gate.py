"""The one gate in front of every route. The server runs code, so only its owner may reach it."""

import secrets
from urllib.parse import quote

from starlette.datastructures import URL, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from harness.app.trace_page import script_hash

NO_TOKEN = "Open the address that kata open printed in your terminal, with its token."


def _security_headers() -> dict[str, str]:
    policy = (
        "default-src 'none'",
        f"script-src 'self' '{script_hash()}'",
        # Monaco writes its own styles, embeds its icons, and starts its worker from a blob.
        "style-src 'self' 'unsafe-inline'",
        "font-src 'self' data:",
        "img-src 'self' data:",
        "worker-src blob:",
        "connect-src 'self'",
        "form-action 'self'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }


class Gate:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app, self._headers = app, _security_headers()
        self.token, self._session = secrets.token_urlsafe(24), secrets.token_urlsafe(32)
        # Other users can read a browser's command line, so the token in it works only once.
        self.launch_token = secrets.token_urlsafe(24)
        self._hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}
        # Cookies are not kept apart by port, and two workspaces may be open.
        self._cookie = f"kata-{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        if scope["type"] == "http":
            await (self._answer(Request(scope)) or self._app)(scope, receive, send_with_headers)

    def _answer(self, request: Request) -> Response | None:
        """Returns None for a request that may go on."""
        host, origin = request.headers.get("host"), request.headers.get("origin")
        if host not in self._hosts:
            return PlainTextResponse("This server answers only to its own address.", 403)
        # Another port of this computer is another origin too, though it is sent our cookie.
        if (origin or request.method not in ("GET", "HEAD")) and origin != f"http://{host}":
            return PlainTextResponse("Only the workspace's own pages may ask this.", 403)
        has_session = _matches(request.cookies.get(self._cookie, ""), self._session)
        if token := request.query_params.get("token"):
            if self._take(token) or has_session:
                return self._exchange(request)
        elif has_session:
            return None
        return PlainTextResponse(NO_TOKEN, 403)

    def _take(self, token: str) -> bool:
        if _matches(token, self.launch_token):
            self.launch_token = self.token
        elif not _matches(token, self.token):
            return False
        return True

    def _exchange(self, request: Request) -> Response:
        # With two slashes, the path would name another host.
        path = "/" + quote(request.scope["path"].lstrip("/"))
        query = request.url.remove_query_params("token").query
        response = RedirectResponse(URL(path).replace(query=query), 303)
        response.set_cookie(self._cookie, self._session, httponly=True, samesite="lax")
        return response


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
