"""What users type and write: bad input writes nothing, words stay words, and nothing is fetched from elsewhere."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from threading import Thread
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from bundled import refusal, write
from cubecards.project.card_size import CardSize
from cubecards.render.cards.rendering import render_card
from cubecards.render.cards.style import style_for
from cubecards.views.cards.bundled import card_named
from editions import snapshot
from render.cards.printing import club, pdf, print_sample
from render.cards.reading import text_of

MARKUP = "<b>A&B</b> {{ 7*7 }} </style>"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--size pokr", "poker"),
        ("--size 70x120", "70x120mm"),
        ("--size 0x0mm", "48x70mm"),
        ("--size 700x100mm", "within 600 mm"),
        ("--size 250x250mm --sheet a4", "does not fit on A4"),
        ("--length 0", "from 1 to 25"),
        ("--length 26", "from 1 to 25"),
        ("--length seven", "--length"),
        ("--table wolsey", "woolsey"),
        ("--table missing.csv", "missing.csv"),
        ("--sheet a3", "letter"),
        ("--sheet a4 --bleed", "Choose one"),
        ("--card shotz", "Did you mean 'shots'?"),
        ("--card match-26", "from 1 to 25"),
        ("--copies 0", "1 or more"),
        ("--length 2 --copies 99999999999999999999", "a file holds 1000"),
        ("--fold", "Add --sheet"),
        ("--back-offset 1,1", "Add --sheet"),
        ("--sheet a4 --fold --back-offset 1,1", "Leave out --back-offset"),
        ("--sheet a4 --fold --size 150x200mm", "Leave out --fold"),
        *((f"--sheet a4 --back-offset {typed}", "as in 1.5,-2") for typed in ("1", "1,5,0,5", "x,y", "nan,1", "0,11")),
        (f"--length 2 --event {'Spring_Open_' * 20}", "The event, of 240 characters, is too long"),
        ("--out card.png", "not the name of a PDF"),
        ("--out folder.pdf", "not the name of a PDF"),
        ("--length 2 --out old.pdf/card.pdf", "cannot be written"),
        (f"--length 2 --out new/{'long' * 80}.pdf", "cannot be written"),
    ],
)
def test_bad_input_writes_nothing(cubecards, folder, arguments, complaint):
    write(folder, "old.pdf", "An earlier file")
    (folder / "folder.pdf").mkdir()
    before = snapshot(folder)
    result = cubecards("cards", "--out", "old.pdf", *arguments.split())
    assert result.exit_code != 0 and result.stdout == ""
    assert complaint in result.stderr
    assert snapshot(folder) == before


@pytest.mark.parametrize(
    ("path", "text", "complaint"),
    [
        ("templates/cards/card.html", "{% for %}", "templates/cards/card.html:1"),
        ("templates/cards/card.html", "\n{{ nothing }}", "templates/cards/card.html:2"),
        ("templates/cards/card.html", "", "The card match-2"),
        ("templates/cards/card.css", "", "The card match-2"),
        ("templates/cards/sheet.html", "<p>Ours</p>", "The sheets have 1 pages"),
        ("templates/fonts/SourceSans3-Bold.ttf", "Not a font", "SourceSans3-Bold.ttf: This is not a font"),
        ("logo.svg", "<svg", "logo.svg: The logo cannot be read"),
        ("cubecards.toml", 'card_size = "20x20mm"', "48x70mm"),
    ],
)
def test_a_spoilt_file_is_reported(cubecards, folder, path, text, complaint):
    write(folder, "cubecards.toml", 'logo = "logo.svg"')
    write(folder, "logo.svg", SVG.format(""))
    write(folder, path, text)
    result = cubecards("cards", "--length", 2, "--sheet", "a4", "--out", "card.pdf")
    assert result.exit_code == 1 and complaint in result.stderr
    assert not (folder / "card.pdf").exists()


def test_the_settings_choose_the_size_and_the_command_overrules_them(cubecards, folder):
    write(folder, "cubecards.toml", 'card_size = "wallet"')
    for more, width in (((), 85.6), (("--size", "A7"), 74)):
        result = cubecards("cards", "--length", 2, "--table", "Woolsey", *more, "--out", "new/card.pdf")
        assert result.stdout.startswith("Wrote new/card.pdf: Match to 2, 1 two-sided card")
        front = PdfReader(folder / "new/card.pdf").pages[0]
        assert front.mediabox.width * 25.4 / 72 == pytest.approx(width, abs=0.01)
        assert "Woolsey table" in front.extract_text()


def test_the_event_is_on_every_face_and_the_command_overrules_the_setting(cubecards, folder):
    write(folder, "cubecards.toml", 'event = "Spring Open, 14 March"')

    def words(*more):
        assert cubecards("cards", "--length", 2, *more, "--out", "card.pdf").exit_code == 0
        return text_of((folder / "card.pdf").read_bytes())

    assert words().count("Spring Open, 14 March cubecards") == 2
    assert words("--event", f"{MARKUP}\n").count(f"{MARKUP} cubecards") == 2
    assert words("--event", "") == text_of(pdf("match-2"))


def test_titles_with_markup_stay_text(cubecards, folder):
    project = club(folder, f'title = "{MARKUP}"\ntable = "club"\ndeck = ["match-2"]')
    write(folder, "content/tables/club.csv", "title,<i>Ours</i>\n,1,2\n1,50,70\n2,30,50\n")
    assert cubecards("cards", "--sheet", "a4", "--out", "deck.pdf").exit_code == 0
    words = text_of((folder / "deck.pdf").read_bytes())
    # On the cover and at the foot of four faces; and at the foot of two, and in a note of what the table lacks.
    assert (words.count(MARKUP), words.count("<i>Ours</i> ")) == (5, 3)
    assert PdfReader(folder / "deck.pdf").metadata.title.startswith(MARKUP)
    preview = render_card(
        project, card_named(project, "match-2"), style_for(project, CardSize.named("poker"))
    ).preview()
    tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(preview).iter()}
    assert tags == {"svg", "title", "defs", "path", "rect", "g", "use"}


@pytest.fixture
def server():
    """Its address, and the paths that it has been asked for since it was seen to answer."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as listening:
        thread = Thread(target=listening.serve_forever, args=(0.01,))
        thread.start()
        address = f"http://127.0.0.1:{listening.server_port}"
        build_opener(ProxyHandler({})).open(f"{address}/ready").close()
        assert asked.pop() == "/ready"
        yield address, asked
        listening.shutdown()
        thread.join()


def naming(place, folder, url):
    """A project that names the address in one of the places where a document can."""
    if place == "logo":
        write(folder, "logo.svg", SVG.format(f'<image href="{url}" width="5" height="5"/>'))
        return club(folder, 'logo = "logo.svg"')
    css = {"background": "section { background: url(URL) }", "font": "@font-face { font-family: A; src: url(URL) }"}
    if place in css:
        return club(folder, css=css[place].replace("URL", url))
    html = {
        "picture": '<img src="URL" style="left: 4mm; top: 4mm; width: 2mm">',
        "import": "<style>@import url(URL);</style>",
        "attachment": '<link rel="attachment" href="URL">',
    }
    return club(folder, html=("</section>", html[place].replace("URL", url) + "</section>"))


PLACES = ["picture", "background", "font", "import", "attachment", "logo"]


@pytest.mark.parametrize("place", PLACES)
def test_nothing_is_fetched_from_a_server(tmp_path, server, place):
    address, asked = server
    error = str(refusal(print_sample, naming(place, tmp_path, f"{address}/picture.png")))
    assert f"{address}/picture.png" in error and "Nothing is fetched" in error
    assert asked == []


@pytest.mark.parametrize("place", ["picture", "attachment"])
@pytest.mark.parametrize("url", ["../../../outside.png", "%2e%2e/%2e%2e/%2e%2e/outside.png", "ABSOLUTE", "link.png"])
def test_nothing_is_read_from_outside_the_project(tmp_path, place, url):
    outside = tmp_path / "outside.png"
    Image.new("RGB", (2, 2)).save(outside)
    project = naming(place, tmp_path / "club", url.replace("ABSOLUTE", outside.as_uri()))
    (tmp_path / "club/templates/cards/link.png").symlink_to(outside)
    assert "is not a file in the project" in str(refusal(print_sample, project))


def test_a_picture_in_the_project_is_printed(tmp_path):
    project = naming("picture", tmp_path, "inside.png")
    Image.new("RGB", (3, 2)).save(tmp_path / "templates/cards/inside.png")
    front = PdfReader(BytesIO(print_sample(project))).pages[0]
    assert [picture.image.size for picture in front.images] == [(3, 2)]
