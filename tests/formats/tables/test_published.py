import runpy
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from cubecards.maths.score import Score
from machine import ROOT, gnubg_file
from table_files import figures, published, read

FILES = ["Kazaross-XG2", "Rockwell-Kazaross", "g11", "mec26", "snowie", "jacobs", "woolsey", "ortega"]
FILES += ["jac050", "jac100"]
SAMPLES = ROOT.parent / "shared/samples/xg"


@pytest.mark.parametrize("file", FILES)
def test_every_cell_and_the_notice_are_gnubgs(file):
    path = gnubg_file(f"met/{file}.xml")
    root = ElementTree.parse(path).getroot()
    grid, posts = (
        [tuple(Fraction(cell.text) for cell in row) for row in root.findall(f"{part}-crawford-table/row")]
        for part in ("pre", "post")
    )
    expected = (tuple(grid), posts[0], posts[1] if len(posts) > 1 else None)
    comment = path.read_text().partition("<!--")[2].partition("$Id")[0]
    for table in (published(file.lower()), read(path.read_bytes(), path.name)):
        assert figures(table) == expected
        assert table.notice.split() == comment.split()
        assert table.name == file.lower()
        assert table.credit
        assert table.unequal == file.startswith(("jac0", "jac1"))
        assert len(table.warnings) == (2 if file == "ortega" else 0)


def test_the_bundled_files_are_what_the_script_writes(tmp_path):
    runpy.run_path(ROOT / "scripts/import_published_tables.py")["main"](gnubg_file("met"), tmp_path)
    assert len(list(tmp_path.iterdir())) == 10
    for path in tmp_path.iterdir():
        assert path.read_text() == (ROOT / "content/tables" / path.name).read_text()


def test_ortegas_two_odd_pairs_are_named():
    assert published("ortega").warnings == (
        "1-away 9-away (95.1%) and 9-away 1-away (4.8%) add up to 99.9%, not 100%.",
        "7-away 8-away (56.2%) and 8-away 7-away (43.6%) add up to 99.8%, not 100%.",
    )


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="eXtreme Gammon's files may not be distributed")
@pytest.mark.parametrize(
    ("sample", "twin"),
    [
        ("GnuBG-11-point", "g11"),
        ("Jacobs-Trice", "jacobs"),
        ("Kazaross-XG2", "kazaross-xg2"),
        ("Rockwell-Kazaross", "rockwell-kazaross"),
        ("Snowie", "snowie"),
        ("Woolsey", "woolsey"),
        ("eXtremeGammon", None),
    ],
)
def test_real_met_files(sample, twin):
    table = read((SAMPLES / f"{sample}.met").read_bytes(), f"{sample}.met")
    assert table.credit.startswith("© ")
    assert table.credit in table.notice
    assert not table.warnings
    if twin is None:
        assert table.length == 25
        assert table.chance(Score(2, 1, post_crawford=True)) == Fraction("0.48822")
    else:
        assert table.pre_crawford == published(twin).pre_crawford
        assert (table.post_crawford == published(twin).post_crawford) == (twin != "snowie")
