"""The table of routes. A GET changes no work and costs no help, so a link can do no harm."""

import mimetypes
from pathlib import Path
from typing import Any

import rocher
from starlette.applications import Starlette
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from harness.app.context import Context
from harness.app.trace_page import THEME
from harness.web import (
    adding,
    drilling,
    editing,
    exchanging,
    helping,
    interviewing,
    solving,
    studying,
)
from harness.web.jobs import Jobs, job
from harness.web.visit import action, page

PAGES = {
    "/": studying.today,
    "/problems": studying.problems,
    "/plan": studying.plan,
    "/lessons": studying.lessons,
    "/lessons/{pattern}": studying.lesson,
    "/progress": studying.progress,
    "/drill": drilling.menu,
    "/drill/run": drilling.run_page,
    "/mock": studying.mock,
    "/add": adding.paste_box,
    "/import": exchanging.import_page,
    "/export/workspace": exchanging.workspace_archive,
    "/export/history": exchanging.history_table,
    "/katas/{kata}": solving.kata,
}
POSTS = {
    "/next": action(studying.set_up_next),
    "/plan": action(studying.change_plan),
    "/plan/day": action(studying.change_day),
    "/plan/stop": action(studying.stop_plan),
    "/drill/next": job(drilling.next_drill),
    "/drill/answer": job(drilling.answer),
    "/mock": action(studying.start_mock),
    "/mock/stop": action(studying.stop_mock),
    "/add": job(adding.save),
    "/add/read": action(adding.read),
    "/add/review": action(adding.review),
    "/import": job(exchanging.import_work),
    "/import/add": action(adding.add_imported),
    "/katas/{kata}/read": action(editing.read),
    "/katas/{kata}/save": action(editing.save),
    "/katas/{kata}/keep": action(editing.keep),
    "/katas/{kata}/reset": action(editing.reset),
    "/katas/{kata}/change": action(adding.change),
    "/katas/{kata}/cases": action(editing.list_cases),
    "/katas/{kata}/cases/validate": action(editing.validate_case),
    "/katas/{kata}/cases/change": action(editing.change_case),
    "/katas/{kata}/run": job(solving.run),
    "/katas/{kata}/check": job(solving.check),
    "/katas/{kata}/submit": job(solving.submit),
    "/katas/{kata}/interview": job(interviewing.converse),
    "/katas/{kata}/compare": job(solving.compare),
    "/katas/{kata}/why": job(helping.why),
    "/katas/{kata}/trace": job(helping.trace),
    "/katas/{kata}/hints": action(helping.hints),
    "/katas/{kata}/editorial": action(helping.editorial),
    "/katas/{kata}/notes": action(helping.notes),
    "/katas/{kata}/attempts": action(helping.attempts),
    "/katas/{kata}/attempt": action(helping.attempt),
}


class _Files(StaticFiles):
    """A browser may keep them, but asks each time whether an upgrade has changed them."""

    def file_response(self, *args: Any, **options: Any) -> Response:
        response = super().file_response(*args, **options)
        response.headers["Cache-Control"] = "no-cache"
        return response


def application(context: Context, jobs: Jobs) -> Starlette:
    # Windows takes these from its registry, where a script may be plain text.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind, suffix)
    app = Starlette(
        routes=[
            *(Route(path, page(handler)) for path, handler in PAGES.items()),
            *(Route(path, endpoint, methods=["POST"]) for path, endpoint in POSTS.items()),
            Route("/theme.css", lambda request: FileResponse(THEME)),
            Mount("/static", _Files(directory=Path(__file__).with_name("static"))),
            Mount("/vs", _Files(directory=rocher.path())),
            Route("/{unknown:path}", page(studying.not_found)),
        ]
    )
    app.state.context, app.state.jobs = context, jobs
    return app
