"""A script draws the board that Python does."""

from xml.etree import ElementTree

from bundled import write
from cubecards.formats.positions import read_position
from cubecards.project.project import Project
from cubecards.render.app.scripts import FOLDER, joined
from cubecards.render.board_svg import board_svg

IDS = (
    "-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10",
    "e-L----------------g-----C:7:1:1:00:0:0:3:0:9",
    "b-B--BGAB----a---cbbca---A:1:1:-1:65:2:0:0:11:10",
    "--A--A-------------a------:1:-1:1:31:0:0:3:0:6",
    "-GCB---------------bb-----:0:0:1:42:6:2:1:7:10",
    "-BCBBa-------------bbbfb--:0:0:1:D:2:6:0:7:10",
    "-BCBBa-------------bbbfb--:12:1:1:B:0:0:2:0:15",
)
SCRIPT = """import { diagram } from "./page/diagram.js";
import { readPosition } from "./formats/position-id.js";
window.drawn = (id) => new XMLSerializer().serializeToString(diagram(readPosition(id)));
"""


def test_the_two_drawings_are_the_same(chromium, tmp_path):
    write(tmp_path, f"{FOLDER}/drawn.js", SCRIPT)
    with chromium.new_context() as context:
        page = context.new_page()
        page.add_script_tag(content=joined(Project(tmp_path), f"{FOLDER}/drawn.js"))
        drawn = page.evaluate("(ids) => ids.map(drawn)", IDS)
    for id, svg in zip(IDS, drawn, strict=True):
        assert ElementTree.canonicalize(svg) == ElementTree.canonicalize(board_svg(read_position(id))), id
