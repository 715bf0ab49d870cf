"""The marking page's server. It answers only this computer, and only a browser that has the printed link."""

import secrets
import socket
import threading
from functools import partial
from socketserver import BaseServer
from typing import Any

from flask import Flask, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.serving import WSGIRequestHandler, make_server

from generator.errors import InputError, PodaError
from generator.marking.page import documents
from generator.marking.page.actions import ACTIONS
from generator.marking.page.desk import Desk
from generator.marking.page.forms import ConflictError, FormData, RefusedError
from generator.marking.page.views import VIEWS
from generator.marking.page.views.screens import last_screen
from generator.marking.page.views.shown import Elsewhere

LOOPBACK = "127.0.0.1"
LONGEST_REQUEST = 200_000
ASSETS = {
    "mark.css": ("text/css", "drill/figures.css"),
    "mark.js": ("text/javascript",),
    "screens.js": ("text/javascript",),
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; "
    "form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Site:
    """Requests take turns, since what they work out is kept for the next."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.ledger, self.turn = desk, desk.ledger, threading.Lock()

    def show(self, view: str) -> ResponseReturnValue:
        with self.turn:
            window = {"window": request.headers.getlist("Poda-Window")}
            form = FormData(marks := self.ledger.marks(), request.args.to_dict(flat=False) | window)
            if isinstance(shown := VIEWS[view](marks, form), Elsewhere):
                return redirect(_link(shown.view, **shown.place, act=form.text("act") or None), 303)
            about: dict[str, object] = {"author": self.desk.author, "moves": self.desk.moves(form.text("act"))}
            about |= {"done": form.done, "last_screen": last_screen(marks, form)}
            return documents.page(marks, view, about | shown, link=_link, picture=_picture_link, asset=_asset_link)

    def act(self, view: str) -> ResponseReturnValue:
        action = ACTIONS.get(request.values.get("do", "")) or abort(404)
        if (onward := request.form.get("onward", view)) not in VIEWS:
            abort(404)
        with self.turn:
            sent = {name: each for name, each in request.args.lists() if name != "later"}
            act = self.desk.act(action, sent | request.form.to_dict(flat=False))
            is_stored = any(each.act == act for each in self.ledger.marks().decisions.entries[-1:])
        if "onward" in request.form:
            return redirect(_onward_link(onward, act, is_stored), 303)
        return redirect(f"{request.full_path}&act={act}" if self.desk.moves(act) else request.full_path, 303)

    def picture(self, scan: int) -> Response:
        return Response(self.ledger.store.picture(scan) or abort(404), mimetype="image/jpeg")

    def asset(self, name: str) -> Response:
        kind, *shared = ASSETS.get(name) or abort(404)
        return Response("\n".join(map(self.ledger.exam.composer.source, (*shared, f"marking/{name}"))), mimetype=kind)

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
        return Response(
            self.ledger.exam.composer.text("marking/refusals", "refusal", *reason), status, mimetype="text/plain"
        )


def _link(view: str, **place: Any) -> str:
    return url_for("show", view=view, **place)


def _onward_link(view: str, act: str, is_stored: bool) -> str:
    """A screen's form says where to go next. What it has stored can be undone from there."""
    place = {name: request.form.getlist(name) for name in ("part", "n", "later", "done")}
    place["done"] += [act] * (is_stored and "undone" not in request.form)
    return _link(view, **place, act=act)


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


def _app(site: _Site, token: str, port: int) -> Flask:
    app, views = Flask(__name__, static_folder=None), f"/<any({', '.join(VIEWS)}):view>"
    app.config["MAX_CONTENT_LENGTH"] = LONGEST_REQUEST
    app.before_request(partial(_guard, token, port))
    app.after_request(_sealed)
    app.url_defaults(lambda _, values: values.update(token=token))
    for error in (HTTPException, RefusedError, ConflictError, PodaError):
        app.register_error_handler(error, site.explain)
    for endpoint, method, answer in (("show", "GET", site.show), ("act", "POST", site.act)):
        app.add_url_rule("/", endpoint, answer, methods=[method], defaults={"view": "overview"})
        app.add_url_rule(views, endpoint, answer, methods=[method])
    app.add_url_rule("/scans/<int(max=1000000000):scan>.jpg", "picture", site.picture)
    app.add_url_rule("/assets/<name>", "asset", site.asset)
    return app


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Each line would hold the token."""


def page_server(desk: Desk, port: int) -> tuple[str, BaseServer]:
    token = secrets.token_urlsafe(16)
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        raise InputError(f"--port: {port} is in use or not allowed; leave it out to get a free one") from None
    with listener:
        port = listener.getsockname()[1]
        app = _app(_Site(desk), token, port)
        server = make_server(LOOPBACK, port, app, threaded=True, request_handler=_QuietHandler, fd=listener.fileno())
    return f"http://{LOOPBACK}:{port}/?token={token}", server
