"""Export, restore and backups."""

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug.wrappers import Response

from trainer import archive
from trainer.errors import TrainerError
from trainer.storage.backups import list_backups
from trainer.web.context import learner, see, trainer

pages = Blueprint("data", __name__)


def _download(data: bytes, suffix: str, mimetype: str) -> Response:
    name = f"backgammon-trainer-{learner().today}.{suffix}"
    return Response(data, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{name}"'})


@pages.get("/data")
def index() -> str:
    learner()
    return render_template(
        "data.html", backups=list_backups(trainer().home), home=trainer().home, failed=trainer().backup_failure
    )


@pages.get("/data/export.json")
def export() -> Response:
    return _download(archive.export(learner().store, learner().now), "json", "application/json")


@pages.get("/data/reviews.csv")
def reviews() -> Response:
    return _download(archive.export_csv(learner().store), "csv", "text/csv")


@pages.post("/data/restore")
def restore() -> Response:
    request.max_content_length = archive.MAX_BYTES + 100_000
    if name := request.form.get("backup"):
        path = next((b.path for b in list_backups(trainer().home) if b.path.name == name), None) or abort(404)
        data = path.read_bytes()
    elif upload := request.files.get("file"):
        data = upload.read()
    else:
        raise TrainerError("Choose a file to restore.")
    read = archive.read_archive(data)
    archive.restore(read, trainer().home, trainer().clock())
    return see(url_for("data.index", restored=read.answers))
