"""The marking page's server. It answers only this computer, and only a browser that has the printed link."""

import secrets
import socket
import threading
from functools import partial
from pathlib import Path
from socketserver import BaseServer
from typing import Any

from flask import Flask, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.serving import WSGIRequestHandler, make_server

from generator.errors import InputError, PodaError
from generator.exam.record import NAME
from generator.marking.marks import Marks
from generator.marking.page import documents
from generator.marking.page.actions import ACTIONS
from generator.marking.page.forms import Form, RefusedError
from generator.marking.page.views import VIEWS, Elsewhere
from generator.marking.recorded import RecordedExam
from generator.marking.store import ConflictError
from generator.render.workers import Progress

LOOPBACK = "127.0.0.1"
LONGEST_REQUEST = 200_000
ASSETS = {"mark.css": ("text/css", "drill/figures.css"), "mark.js": ("text/javascript",)}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; "
    "form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Desk:
    """The exam being marked. Requests take turns, since what they work out is kept for the next."""

    def __init__(self, folder: Path) -> None:
        self.exam, self.turn, self._version = RecordedExam(folder), threading.Lock(), 0
        self._version, self._marks = self._record_version(), Marks(self.exam)

    def _record_version(self) -> int:
        path = self.exam.folder / NAME
        return path.stat().st_mtime_ns if path.exists() else self._version

    def marks(self) -> Marks:
        """`poda exam` may have added a late student or corrected the key since the last request."""
        if (version := self._record_version()) != self._version:
            self.exam, self._version = RecordedExam(self.exam.folder), version
        self._marks = self._marks.refreshed() if self._marks.exam is self.exam else Marks(self.exam)
        return self._marks

    def show(self, view: str) -> ResponseReturnValue:
        with self.turn:
            marks = self.marks()
            shown = VIEWS[view](marks, Form(marks, request.args.to_dict(flat=False)))
            if isinstance(shown, Elsewhere):
                return redirect(_link(shown.view, **shown.place), 303)
            return documents.page(marks, view, shown, link=_link, picture=_picture_link, asset=_asset_link)

    def act(self, view: str) -> ResponseReturnValue:
        with self.turn:
            marks = self.marks()
            form = Form(marks, request.args.to_dict(flat=False) | request.form.to_dict(flat=False))
            action = ACTIONS.get(form.text("do")) or abort(404)
            marks.exam.store.decide(action(marks, form), form.seen)
        return redirect(request.full_path, 303)

    def picture(self, scan: int) -> Response:
        return Response(self.exam.store.picture(scan) or abort(404), mimetype="image/jpeg")

    def asset(self, name: str) -> Response:
        kind, *shared = ASSETS.get(name) or abort(404)
        return Response("\n".join(map(self.exam.composer.source, (*shared, f"marking/{name}"))), mimetype=kind)

    def explain(self, error: Exception) -> Response:
        match error:
            case RefusedError():
                status, reason = 400, error.args
            case ConflictError():
                status, reason = 409, ("conflict",)
            case HTTPException():
                status, reason = error.code or 400, ("forbidden" if error.code == 403 else "unknown",)
            case _:
                status, reason = 500, ("failed", str(error))
        return Response(self.exam.composer.text("marking/refusals", "refusal", *reason), status, mimetype="text/plain")


def _link(view: str, **place: Any) -> str:
    return url_for("show", view=view, **place)


def _picture_link(scan: int) -> str:
    return url_for("picture", scan=scan)


def _asset_link(name: str) -> str:
    return url_for("asset", name=name)


def _guard(token: str, port: int) -> None:
    """The Host stops a site that makes its own name mean this computer; the Origin, one that posts a form here."""
    hosts = [f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")]
    host = request.headers.get("Host")
    is_own = host in hosts and request.headers.get("Origin", f"http://{host}") == f"http://{host}"
    if not is_own or not secrets.compare_digest(request.args.get("token", "").encode(), token.encode()):
        abort(403)


def _sealed(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def _app(desk: _Desk, token: str, port: int) -> Flask:
    app, views = Flask(__name__, static_folder=None), f"/<any({', '.join(VIEWS)}):view>"
    app.config["MAX_CONTENT_LENGTH"] = LONGEST_REQUEST
    app.before_request(partial(_guard, token, port))
    app.after_request(_sealed)
    app.url_defaults(lambda _, values: values.update(token=token))
    for error in (HTTPException, RefusedError, PodaError):
        app.register_error_handler(error, desk.explain)
    for endpoint, method, answer in (("show", "GET", desk.show), ("act", "POST", desk.act)):
        app.add_url_rule("/", endpoint, answer, methods=[method], defaults={"view": "overview"})
        app.add_url_rule(views, endpoint, answer, methods=[method])
    app.add_url_rule("/scans/<int(max=1000000000):scan>.jpg", "picture", desk.picture)
    app.add_url_rule("/assets/<name>", "asset", desk.asset)
    return app


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Each line would hold the token."""


def page_server(folder: Path, port: int, progress: Progress) -> tuple[str, BaseServer]:
    desk, token = _Desk(folder), secrets.token_urlsafe(16)
    marks = desk.marks()
    for done, code in enumerate(marks.present, 1):
        marks.paper(code)
        progress("Solving", done, len(marks.present))
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        raise InputError(f"--port: {port} is in use or not allowed; leave it out to get a free one") from None
    with listener:
        port = listener.getsockname()[1]
        app = _app(desk, token, port)
        server = make_server(LOOPBACK, port, app, threaded=True, request_handler=_QuietHandler, fd=listener.fileno())
    return f"http://{LOOPBACK}:{port}/?token={token}", server
