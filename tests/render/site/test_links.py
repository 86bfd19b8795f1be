"""Links and pictures on a club's page."""

import pytest

from bundled import refusal
from cubecards.project.project import Project
from cubecards.render.site.lessons import lesson_jobs, link_jobs
from editions import write
from pages import Page


def built(folder, body):
    write(folder, {"content/pages/p.md": f"# P\n\n{body}", "content/pages/photos/Our Room.JPG": "pixels"})
    project, files = Project(folder), {"match/7/index.html": b""}
    for job in (*lesson_jobs(project), *link_jobs(project)):
        if job.name in ("learn/p/index.html", "attachments", "links of p"):
            files |= job.run(files)
    return files


def test_pages_and_pictures_are_named_by_their_files(folder):
    files = built(folder, "![Room](<photos/our room.jpg>) [Cash](glossary.md#cash)")
    assert files["assets/pages/file-our-room.jpg"] == b"pixels"
    links = Page(files["learn/p/index.html"].decode()).links
    assert {"../../assets/pages/file-our-room.jpg", "../../learn/glossary/index.html#cash"} <= set(links)


@pytest.mark.parametrize("link", ["../../match/7/", "https://example.org/a.md", "/rules.pdf", "../../../other", "#top"])
def test_other_links_stay_as_typed(folder, link):
    assert link in Page(built(folder, f"[Here]({link}) <ann@example.org>")["learn/p/index.html"].decode()).links


@pytest.mark.parametrize("link", ["[a](nowhere/)", "[a](rules.md)", "![a](photo.jpg)", "[a]({{ root }}match/9/)"])
def test_a_link_to_nothing_is_a_fault(folder, link):
    error = str(refusal(built, folder, link))
    assert error.startswith("content/pages/p.md:3: ") and "leads nowhere" in error
