"""The lessons as a course, and what they claim of their positions."""

import re
from functools import wraps

import pytest

from bundled import write
from cubecards.project.project import Project
from cubecards.render.site.learning import learning_jobs
from cubecards.render.site.lessons import lesson_jobs
from cubecards.render.site.vocabulary import Vocabulary
from machine import gnubg
from pages import Page, rendered
from table_files import CSV


def lessons(folder):
    """Each page by its name, in the order of the course."""
    project = Project(folder)
    jobs = {job.name: job for job in lesson_jobs(project)}
    paths = {page.name: f"learn/{page.name}/index.html" for page in project.pages()}
    return {name: Page(jobs[path].run({})[path].decode()) for name, path in paths.items()}


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """The pages, and each decision that they ask of the model, with the diagram that stands last before it."""
    decisions = []

    @wraps(board := Vocabulary.board)
    def drawn(self, id, *more):
        self.diagram = id
        return board(self, id, *more)

    @wraps(double := Vocabulary.double)
    def decided(self, *values, **named):
        found = double(self, *values, **named)
        decisions.append((getattr(self, "diagram", None), values, found))
        return found

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Vocabulary, "board", drawn)
        patch.setattr(Vocabulary, "double", decided)
        return lessons(tmp_path_factory.mktemp("course")), decisions


def test_gnu_backgammon_agrees_with_the_chances_and_the_answer_under_each_diagram(taught):
    shown = [decision for decision in taught[1] if decision[0]]
    commands = ["set jacoby off", "set evaluation cubedecision evaluation plies 2"]
    for id, values, _ in shown:
        score = f"{5 - values[3]}:{5 - values[4]}:0:5" if values[3:] else "0:0:0:0"
        commands += [f"set xgid {id.removesuffix('0:0:0:0:10')}{score}:10", "hint"]
    hints = gnubg(*commands).split("Cube analysis")[1:]
    assert len(shown) == len(hints) >= 10
    for (id, values, found), hint in zip(shown, hints, strict=True):
        judged = re.search(r"([\d.]+) ([\d.]+) [\d.]+ - [\d.]+ ([\d.]+)", hint).groups()
        assert [*values, 0, 0][:3] == pytest.approx([100 * float(chance) for chance in judged], abs=1.3), id
        assert re.search("Proper cube action: (.*)", hint)[1].startswith(found.action), (id, values)


def test_the_count_gives_the_models_answer_wherever_a_lesson_uses_it(taught):
    assert [found.action for _, _, found in taught[1] if f"{found.action}: the count" not in found.working] == []
    answers = re.findall("In your head (.+?):", taught[0]["the-count"].text)
    assert answers == ["No double", "Double, take", "Double, pass", "Too good to double"]


def test_the_opening_4_3_at_gammon_go_and_gammon_save():
    start = "set xgid XGID=-b----E-C---eE---c-e----B-:0:0:1:43"
    best = gnubg(f"{start}:3:4:1:5:10", "hint 1", f"{start}:4:3:1:5:10", "hint 1")
    go, save = re.findall(r"1\. Cube\w+ \d-ply +(.+?) +(?:Eq|MWC)", best)
    assert sorted(go.split()) == ["13/10", "13/9"] and "24/" in save


def test_every_lesson_ends_in_a_drill_and_leads_to_the_next(taught):
    names = list(taught[0])
    assert (names[0], names[-1]) == ("the-cube", "glossary")
    for number, name in enumerate(names[:-1], 1):
        page = taught[0][name]
        assert f"Lesson {number} of {len(names) - 1}" in page.text and "Practise this" in page.text
        assert any("drills/index.html?drill=" in link for link in page.links)
        assert f"../../learn/{names[number]}/index.html" in page.links


def test_the_glossary_has_a_beginners_words_in_order(taught):
    words = [found["id"] for tag, found in taught[0]["glossary"].tags if tag == "h2"]
    first = "cube double take pass centred on-roll blot pip ace-point back-game race rollout"
    assert words == sorted(words) and set(first.split()) <= set(words)
    page = taught[0]["glossary"]
    assert "A B C D E F G H I J L M N O P R S T V W Ace point" in page.text
    assert [link for link in page.links if link[0] == "#"][1:4] == ["#ace-point", "#back-game", "#cash"]


@pytest.mark.parametrize("table", ["club", "turner", "jac100"])
def test_another_reference_table_changes_no_lesson_but_for_saying_so(folder, taught, table):
    write(folder, "content/tables/club.csv", CSV)
    write(folder, "cubecards.toml", f'table = "{table}"\n[house_rules]\njacoby = true\ncube_limit = 2')
    differs = r" This site’s cards and drills use .*?, so their figures differ\."
    for name, page in lessons(folder).items():
        assert re.sub(differs, "", page.text) == taught[0][name].text
        assert bool(re.search(differs, page.text)) == ("The figures in this lesson are by" in page.text)


def test_a_clubs_pages_keep_their_places(folder):
    for name, order in {"welcome": "order: 0", "tip": "order: 4", "late": "order: 8", "news": ""}.items():
        write(folder, f"content/pages/{name}.md", f"---\nsummary: S\n{order}\n---\n# {name}")
    (job,) = learning_jobs(Project(folder))
    links = [link.partition("/")[0] for link in Page(job.run({})[job.name].decode()).links if link[0].isalpha()]
    assert links[:2] == ["welcome", "the-cube"] and links[-4:] == ["skill", "late", "news", "glossary"]
    assert links[links.index("tip") + 1] == "using-the-score"
    assert "Lesson 8 of" in rendered(folder, "learn/tip/index.html").text
