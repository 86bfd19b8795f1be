"""What lets a hosted site work offline and sit on a home screen."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from io import BytesIO

from cubecards.language import current_language
from cubecards.project.project import Project
from cubecards.render.app.scripts import FOLDER, joined
from cubecards.render.colours import readable
from cubecards.render.jobs import Files, Job

_ICON_SIZES = (192, 512)
_UNLINKED = re.compile(r"data/figures/.*|cards/cards\.json|sitemap\.xml|edition\.json")
# Sheets are large and of use only beside a printer, so only the pocket deck's are kept.
# A set's page and drill hold all that its downloads do.
_ONLINE_ONLY = re.compile(
    r"cards/(?!pocket-).*-(a4|letter)(-\w+)?\.pdf|(cards|anki|data)/positions-[^/]*\.(pdf|apkg|json)"
)


def offline_jobs(project: Project) -> list[Job]:
    """These come last, since the worker lists every file before it."""

    def home_screen(_: Files) -> Files:
        settings = project.settings
        colour = readable(settings.accent, "#ffffff")
        icons = {size: f"assets/icon-{size}.png" for size in _ICON_SIZES}
        manifest = {
            "name": settings.title,
            "lang": current_language().code,
            "start_url": "index.html",
            "scope": "./",
            "display": "standalone",
            "theme_color": colour,
            "background_color": colour,
            "icons": [{"src": path, "sizes": f"{size}x{size}", "type": "image/png"} for size, path in icons.items()],
        }
        font = project.folders.read("templates/fonts/SourceSans3-Bold.ttf")
        return {
            "manifest.webmanifest": json.dumps(manifest, indent=1).encode(),
            **{path: _icon(size, colour, font) for size, path in icons.items()},
        }

    def worker(built: Files) -> Files:
        code = joined(project, f"{FOLDER}/worker/sw.js")
        linked = [path for path in built if not _UNLINKED.fullmatch(path)]
        online = [path for path in linked if _ONLINE_ONLY.fullmatch(path)]
        files = {path: b64encode(sha256(built[path]).digest()).decode() for path in linked if path not in online}
        listed = {"files": files, "onlineOnly": online}
        stamp = sha256((json.dumps(listed) + code).encode()).hexdigest()[:16]
        return {"sw.js": f"const BUILD = {json.dumps({'stamp': stamp, **listed}, indent=0)};\n{code}".encode()}

    return [Job("home screen", home_screen), Job("sw.js", worker)]


def _icon(size: int, colour: str, font: bytes) -> bytes:
    """A face of the cube. It fills the square, and a phone rounds the corners."""
    from PIL import Image, ImageDraw, ImageFont

    image, out = Image.new("RGB", (size, size), colour), BytesIO()
    digits = ImageFont.truetype(BytesIO(font), size * 0.56, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(image).text((size / 2, size * 0.68), "64", fill="white", font=digits, anchor="ms")
    image.save(out, "PNG")
    return out.getvalue()
