"""table --out, for shells whose > changes the encoding."""

import pytest


@pytest.mark.parametrize(
    ("file", "form"), [("a.XML", "gnubg"), ("a.met", "xg"), ("new/a.csv", "csv"), ("a.json", "json"), ("a.txt", "text")]
)
def test_the_file_has_the_bytes_that_would_be_printed(cubecards, folder, file, form):
    assert cubecards("table", "woolsey", "--out", file).stdout.startswith(f"Wrote {file}")
    assert (folder / file).read_bytes() == cubecards("table", "woolsey", "--format", form).stdout_bytes
    assert cubecards("table", "woolsey", "--format", form, "--out", "other").exit_code == 0
    assert (folder / "other").read_bytes() == (folder / file).read_bytes()


@pytest.mark.parametrize(
    ("out", "said"), [("a.xlsx", "gives no format"), ("ours.csv", "is read from"), ("in.csv", "not a file")]
)
def test_what_cannot_be_written_is_refused_and_nothing_is_lost(cubecards, folder, out, said):
    (folder / "in.csv").mkdir()
    cubecards("table", "woolsey", "--out", "ours.csv")
    before = (folder / "ours.csv").read_bytes()
    result = cubecards("table", "ours.csv", "--length", 3, "--out", out)
    assert result.exit_code == 1 and said in result.stderr
    assert (folder / "ours.csv").read_bytes() == before and len(list(folder.iterdir())) == 2
