"""What stops no build is still said, by `check` and by every build."""

import pytest

from cubecards.build.notices import notices
from cubecards.project.project import Project
from editions import toy_build, write
from table_files import XML


def test_a_file_that_is_not_utf8_is_named_with_how_it_was_read(toy):
    (toy / "cubecards.toml").write_bytes('format = 1\ntitle = "Клуб нард"'.encode("cp1251"))
    (toy / "content/pages/a.md").write_bytes("# Café".encode("utf-16"))
    write(toy, {"content/pages/c.md": "\ufeff# Клуб", "content/tables/ours.xml": ""})
    xml = XML.replace('"1.0"', '"1.0" encoding="windows-1251"').replace("Café", "Клуб")
    (toy / "content/tables/ours.xml").write_bytes(xml.encode("cp1251"))
    said, cure = "This file is not UTF-8, and was read as", "If that is wrong, save it as UTF-8."
    for _ in range(2):
        assert toy_build(toy).warnings == [
            f"cubecards.toml:2: {said} Windows-1252, which gives 'Êëóá íàðä'. {cure}",
            f"content/pages/a.md:1: {said} UTF-16, which gives 'Café'. {cure}",
            f"content/tables/ours.xml:4: {said} Windows-1251, which gives 'Клуб'. {cure}",
        ]


@pytest.mark.parametrize("command", ["check", "build"])
def test_it_is_said_beside_a_fault_too(toy, cubecards, monkeypatch, command):
    monkeypatch.setattr("cubecards.render.outputs.jobs", lambda _: [])
    (toy.parent / "cubecards.toml").write_bytes('title = "Клуб"\nlengths = 99'.encode("cp1251"))
    warning, error, *_ = cubecards(command).stderr.splitlines()
    assert warning.startswith("Warning: cubecards.toml:1: This file is not UTF-8")
    assert error.startswith("Error: cubecards.toml:2: ")


@pytest.mark.parametrize(
    ("path", "cure"),
    [
        ("cubecards.toml.txt", "Keep one file, named cubecards.toml"),
        ("content/news.md", "Move it to content/pages/"),
        ("content/rules/pet.toml", "Move it to content/formulas/"),
        ("formulas/pet.toml", "Move it to content/formulas"),
        ("templates/site/Frame.html.txt", "Did you mean templates/frame.html?"),
        ("templates/ours.css", "Did you mean templates/site/styles/ours.css?"),
    ],
)
def test_a_file_that_is_passed_over_is_named_with_its_place(toy, path, cure):
    quiet = ("cubecards.toml", "content/logo.png", "templates/site/styles/club.css", "templates/site/included.html")
    write(toy, dict.fromkeys((*quiet, path), ""))
    (said,) = notices(Project(toy))
    assert path.startswith(said.partition(": ")[0]) and cure in said
