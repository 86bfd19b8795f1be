"""Chromium on the built site. A console error, or a request that leaves the site, fails the test."""

import os

import pytest

from browsing import hosted
from cubecards.build import build
from cubecards.project.project import Project
from editions import write

CLUB = {
    "cubecards.toml": """
title = "Ann's <b>club</b>"
accent = "#ffd000"
lengths = [3]
currency = "€"
deck = ["match-3"]
[house_rules]
beavers = true
jacoby = true
cube_limit = 4
""",
    "content/formulas/pét.toml": 'title = "</script><img src=x>"\nleader = "50 + 5 * lead"',
}


@pytest.fixture(scope="session")
def club_site(tmp_path_factory):
    """The output of a club with every house rule. Change nothing in it."""
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "browser-club"
    draft = tmp_path_factory.mktemp("club")
    write(draft, CLUB)
    try:
        draft.rename(root)
    except OSError:
        assert root.is_dir(), "another worker has put it there"
    build(Project(root), root / "output")
    return root / "output"


@pytest.fixture(scope="session")
def host(built_site):
    with hosted(built_site) as server:
        yield server


@pytest.fixture
def errors():
    """A test that causes an error on purpose takes it out of this list."""
    found = []
    yield found
    assert found == []


def _phone(chromium, url, errors, **options):
    usual = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "service_workers": "block"}
    context = chromium.new_context(base_url=url, **usual | options)
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))
    context.on("weberror", lambda error: errors.append(str(error.error)))
    context.on("request", lambda asked: asked.url.startswith((url, "blob:")) or errors.append(asked.url))
    return context.new_page()


@pytest.fixture
def open_site(chromium, errors):
    """Gives a phone's page that goes to paths within the site at this address."""
    pages = []

    def opened(url, **options):
        pages.append(_phone(chromium, url, errors, **options))
        return pages[-1]

    yield opened
    for page in pages:
        page.context.close()


@pytest.fixture(scope="session")
def kept_pages(chromium, built_site, host):
    errors, urls = [], {"disk": f"{built_site.as_uri()}/", "hosted": host.url}
    return errors, {name: _phone(chromium, url, errors) for name, url in urls.items()}


@pytest.fixture
def kept(kept_pages):
    """A "disk" and a "hosted" page that stay open, which is far cheaper. Storage is as the last test left it."""
    errors, pages = kept_pages
    errors.clear()
    yield pages
    assert errors == []


@pytest.fixture(params=["disk", "hosted"])
def page(request, open_site, built_site, host):
    return open_site(f"{built_site.as_uri()}/" if request.param == "disk" else host.url)


@pytest.fixture
def disk(open_site, built_site):
    return open_site(f"{built_site.as_uri()}/")
