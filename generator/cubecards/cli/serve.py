import errno
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cubecards.build.engine import disk_faults
from cubecards.build.notices import notices
from cubecards.build.output import Output, output_folder
from cubecards.cli.build import ProgressLine, no_cards_option, out_option, summary
from cubecards.cli.output import say, warn
from cubecards.errors import CubecardsError, Fault
from cubecards.project.project import Project

if TYPE_CHECKING:
    from cubecards.build.preview import Preview

USUAL_PORT = 8000


@click.command()
@out_option
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=f"Default: {USUAL_PORT}, or else a free one.")
@no_cards_option
def serve(out: Path, port: int | None, no_cards: bool) -> None:
    """Preview the site, and rebuild it when you save.

    Only this machine can reach it. A fault is shown in the page, over the last good site.

    \b
    Examples:
      cubecards serve
      cubecards serve --port 8080
    """
    root = Path.cwd().resolve()
    with disk_faults(out):
        # A folder that a build would refuse is somebody's own, and is not for serving.
        folder = Output(output_folder(out, root), out).folder
    with _listen(folder, port) as preview, ProgressLine() as progress, suppress(KeyboardInterrupt):
        threading.Thread(target=preview.serve_forever, daemon=True).start()
        try:
            _follow(root, out, preview, progress, not no_cards)
        finally:
            preview.shutdown()


def _listen(folder: Path, port: int | None) -> "Preview":
    from cubecards.build.preview import Preview

    try:
        return Preview(folder, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listen(folder, 0)
        raise CubecardsError(f"The port cannot be used ({error.strerror}). Choose another with --port.") from None


def _follow(root: Path, out: Path, preview: "Preview", progress: ProgressLine, with_cards: bool) -> None:
    from cubecards.build.watch import builds

    shown: tuple[Fault, ...] | None = None
    for outcome in builds(root, out, progress, with_cards=with_cards):
        progress.clear()
        faults = outcome.faults if isinstance(outcome, CubecardsError) else ()
        if isinstance(outcome, CubecardsError):
            if faults == shown:
                continue
            warn(*notices(Project(root)))
            warn(*faults, label="Error")
        elif outcome.written or outcome.removed or shown != ():
            warn(*outcome.warnings)
            say(summary(outcome, out))
        else:
            continue
        preview.show(faults)
        if shown is None:
            say(f"Open {preview.url} in a browser. Press Ctrl+C to stop.")
        shown = faults
