"""--no-cards, on a machine without Pango; and what a build with cards leaves behind."""

import os
import posixpath
import re
import subprocess
import sys

from cubecards.render.cards import patches
from editions import write

OURS = (
    "# Ours\n\n[Our deck]({{ root }}cards/pocket.pdf), <a href='../../cards/'>all</a> and"
    " ![](../../cards/previews/a.svg)"
    " [the tables]({{ root }}tables/index.html)."
)


def test_without_pango_the_message_names_the_flag_and_the_site_has_no_dead_link(
    cubecards, folder, fewer_bundled, monkeypatch
):
    class NoPango:
        def find_spec(self, name, *_):
            if name == "weasyprint":
                raise OSError("cannot load library 'libpango-1.0-0'")

    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    monkeypatch.setattr(sys, "meta_path", [NoPango(), *sys.meta_path])
    monkeypatch.setattr("cubecards.render.cards.weasy._styles", [])
    patches.weasyprint.cache_clear()
    write(folder, {"cubecards.toml": "lengths = [3]", "content/pages/ours.md": OURS})
    with fewer_bundled():
        assert "--no-cards" in cubecards("cards", "--length", 3, "--out", "a.pdf").stderr
        result = cubecards("build", "--no-cards")
        assert result.exit_code == 0 and "print" not in result.stdout, result.stderr
        assert cubecards("check", "--no-cards").exit_code == cubecards("diff", "output", "output").exit_code == 0
    site = folder / "output"
    assert not (site / "cards").exists() and '"cards/' not in (site / "sw.js").read_text("utf-8")
    for page in site.rglob("*.html"):
        for link in re.findall(r"""(?:href|src)=["']([^"':#?]+)""", page.read_text("utf-8")):
            assert not posixpath.normpath(f"{page.parent.relative_to(site).as_posix()}/{link}").startswith("cards")
    ours = (site / "learn/ours/index.html").read_text("utf-8")
    assert "Our deck, all and" in ours and 'tables/index.html">the tables' in ours
    assert "#pocket" not in (site / "index.html").read_text("utf-8")


def test_the_cards_leave_nothing_in_the_temporary_folder(folder):
    (folder / "tmp").mkdir()
    # As the build command does, it ends with the collector frozen.
    script = (
        "import atexit, gc, os; atexit.register(gc.freeze)\n"
        "from cubecards.project.project import Project; from cubecards.render.cards.weasy import PdfMaker\n"
        "maker = PdfMaker(Project(), 'It'); maker.lay_out('<p>Text'); assert os.listdir('tmp')"
    )
    subprocess.run([sys.executable, "-c", script], env=os.environ | {"TMPDIR": str(folder / "tmp")}, check=True)
    assert not list((folder / "tmp").iterdir())
