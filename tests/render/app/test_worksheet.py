"""Practice away from the drills' page."""

import io

from pypdf import PdfReader

LONG_NAME = "The Royal Society of Backgammon Players of Greater Llanfairpwllgwyngyll"
PIXELS_A_MM = 96 / 25.4


def test_the_worksheet_prints_on_one_sheet_with_the_answers_on_the_back(open_site, club_site):
    page = open_site(f"{club_site.as_uri()}/")
    page.goto("worksheet/index.html")
    page.evaluate("window.print = () => { window.printed = true; }")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")
    # A club's long names, and 5 mm to spare for another browser's layout.
    page.evaluate(
        """(name) => {
          document.querySelector(".brand span:last-child").textContent = name;
          for (const line of document.querySelectorAll(".caption")) {
            line.textContent = line.textContent.replace("Kazaross-XG2", name);
          }
          document.querySelector(".masthead").style.paddingTop = "5mm";
        }""",
        LONG_NAME,
    )
    for paper in ("A4", "Letter"):
        sheet = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert len(sheet) == 2
        front, back = (" ".join(side.extract_text().split()) for side in sheet)
        assert "Answers" in back and "Answers" not in front and "Print" not in front
        assert front.count(", your opponent ") == back.count(", your opponent ") == 15
        assert front.count("You win") == page.locator(".decisions svg").count() == back.count("window") == 6
        assert front.count("Adjusted pips") == back.count("Adjusted pips") == 5 and back.count("%") == 20
    # The boards take what the words leave, and must stay large enough to read. The width is A4's less its margins.
    page.emulate_media(media="print")
    page.set_viewport_size({"width": round(182 * PIXELS_A_MM), "height": 1000})
    assert page.locator(".boards svg").first.bounding_box()["height"] > 45 * PIXELS_A_MM


def test_the_anki_deck_downloads_from_disk(disk, built_site):
    disk.goto("learn/index.html")
    with disk.expect_download() as saved:
        disk.get_by_role("link", name="Anki deck").click()
    assert saved.value.suggested_filename == "cubecards.apkg"
    assert saved.value.path().read_bytes() == (built_site / "anki/cubecards.apkg").read_bytes()
