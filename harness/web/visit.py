"""One request, as a handler sees it, and the two plain kinds of endpoint."""

import json
import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from harness.app.context import Context
from harness.app.jobs import Job
from harness.app.policy import Policy
from harness.errors import BadField, BadInput, BrokenKata
from harness.web.markup import in_page_words
from harness.web.rendering import render

MAX_BODY_BYTES, MAX_FAULT_LENGTH = 16 * 2**20, 1000
Endpoint = Callable[[Request], Awaitable[Any]]
# What a script gets as JSON.
Reply = dict[str, Any]
T = TypeVar("T")


class Visit:
    """`data` is the query of a page, or the JSON body of an action."""

    def __init__(self, request: Request, data: Mapping[str, Any]) -> None:
        self.path, self.path_params, self.data = request.url.path, request.path_params, data
        self.warnings: list[str] = []
        first: Context = request.app.state.context
        self.context = Context(first.workspace.root, first.catalogue, self._warn, first.clock)

    def _warn(self, text: str) -> None:
        if text not in self.warnings:
            self.warnings.append(text)

    @property
    def kata(self) -> str:
        """Always a name of the catalogue's, and so never a path."""
        return self.context.catalogue.name_of(self.path_params["kata"])

    def text(self, name: str) -> str:
        return str(_typed(self.data.get(name, ""), str, name))

    def texts(self, name: str) -> list[str]:
        return [_typed(text, str, name) for text in _typed(self.data.get(name, []), list, name)]

    def number(self, name: str) -> int:
        if not re.fullmatch(r"-?[0-9]{1,15}", text := self.text(name).strip()):
            raise BadField(name, f"Give a whole number for the {name}.")
        return int(text)

    def fields(self, name: str) -> dict[str, str]:
        return _fields(self.data.get(name) or {}, name)

    def cases(self, name: str) -> list[dict[str, str]]:
        return [_fields(case, name) for case in _typed(self.data.get(name, []), list, name)]

    def panel(self, template: str, **values: object) -> Reply:
        return {"html": render(f"panels/{template}.html", warnings=self.warnings, **values)}

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        mock = Policy.of(self.context).mock
        html = render(
            f"pages/{template}.html",
            path=self.path,
            workspace=self.context.workspace.root,
            seconds_left=mock and mock.seconds_left,
            warnings=self.warnings,
            **values,
        )
        return HTMLResponse(_encodable(html), status)


def _encodable(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _typed(value: Any, kind: type[Any], name: str) -> Any:
    if not isinstance(value, kind):
        raise BadInput(f"The request is malformed: {name} must be a {kind.__name__}.")
    return value


def _fields(value: Any, name: str) -> dict[str, str]:
    return {key: _typed(text, str, name) for key, text in _typed(value, dict, name).items()}


async def read_visit(request: Request) -> Visit:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise HTTPException(413, "That is over the limit of 16 MB.")
    try:
        visit = Visit(request, _typed(json.loads(body), dict, "its body"))
    except (ValueError, RecursionError, BadInput):
        raise HTTPException(400, "The request is malformed: its body must be JSON.") from None
    # A tab may have stayed open while another workspace took its port.
    root = _encodable(str(visit.context.workspace.root)).decode()
    if visit.data.get("workspace", root) != root:
        raise HTTPException(409, f"This address now serves another workspace, {root}.")
    return visit


def failure(error: Exception) -> Reply:
    if isinstance(error, BadInput):
        return {
            "error": in_page_words(str(error)).replace("`", ""),
            "field": getattr(error, "field", None),
        }
    if isinstance(error, BrokenKata):
        return {"error": f"{error}\nThis is no fault of your code. Other katas still work."}
    fault = f"A fault in kata, not in your code: {error!r}"[:MAX_FAULT_LENGTH]
    return {"error": f"{fault}\nYour files are as they were. Please report this."}


def _as_a_job(handler: Callable[[Visit], T], visit: Visit) -> T:
    """Ends any worker that it starts, as validating an input of a pasted problem may."""
    with Job():
        return handler(visit)


def page(handler: Callable[[Visit], Response]) -> Endpoint:
    def respond(visit: Visit) -> Response:
        try:
            return _as_a_job(handler, visit)
        except Exception as error:
            status = 404 if isinstance(error, BadInput) else 500
            return visit.page("error", status, message=failure(error)["error"])

    async def endpoint(request: Request) -> Response:
        return await run_in_threadpool(respond, Visit(request, request.query_params))

    return endpoint


def action(handler: Callable[[Visit], Reply]) -> Endpoint:
    """Bad input is an ordinary reply, with an `error` to show."""

    async def endpoint(request: Request) -> Response:
        visit = await read_visit(request)
        try:
            reply = await run_in_threadpool(_as_a_job, handler, visit)
        except Exception as error:
            reply = failure(error)
        return Response(json.dumps(reply), media_type="application/json")

    return endpoint
