"""Saved progress. The first release's own page wrote the files in release-1.0, and every later one must open them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from drilling import KEY, answers_stored, choose, press, progress, questions_of, reply, seen, start, storage

RELEASE = Path(__file__).with_name("release-1.0")
ANSWERS = {
    "equity:2-4": {"right": 3, "wrong": 1, "streak": 2, "at": 1798000000000},
    "equity:1-3-post": {"right": 0, "wrong": 2, "streak": 0, "at": 1798000001000},
    "formula-of-another-club:2-3": {"right": 1, "wrong": 0, "streak": 1, "at": 1798000002000},
}


@pytest.fixture
def import_file(tmp_path):
    def imported(page, data):
        path = tmp_path / f"{len(data)}.json"
        path.write_bytes(data)
        page.set_input_files("#import", path)
        return page.locator("#imported")

    return imported


def test_what_the_first_release_saved_keeps_its_meaning(kept, built_site, import_file):
    disk = kept["disk"]
    exported = (RELEASE / "cubecards-progress.json").read_bytes()
    answers = json.loads(exported)["answers"]
    for drill, key in (name.split(":") for name in answers):
        assert key in [question["key"] for question in questions_of(built_site, drill)["questions"]]

    start(disk, "", stored=json.loads((RELEASE / "local-storage.json").read_bytes())[KEY])
    assert disk.input_value("#drill") == "formula-janowski" and "Take points: 6 questions" in seen(disk, "#elsewhere")
    choose(disk, "length", "11")
    # As the release's own page counted them.
    expect(disk.locator(".counts")).to_have_text("★ known: 0✓ right once: 5× missed: 1 not asked yet: 49")
    reply(disk, "0")
    assert sum(answers_stored(disk)[key] != tally for key, tally in answers.items()) == 1

    start(disk, "", stored=None)
    assert (disk.input_value("#drill"), disk.input_value("#length")) == ("formula-janowski", "11")
    disk.evaluate("(pair) => localStorage.setItem(...pair)", [KEY, progress({})])
    expect(import_file(disk, exported)).to_have_text("Imported your answers to 29 questions.")
    assert answers_stored(disk) == answers


def test_progress_goes_from_one_browser_to_another_whole(kept, import_file):
    disk = kept["disk"]
    start(disk, stored=progress(ANSWERS))
    assert "known: 1" in seen(disk, ".counts")
    other = kept["hosted"]
    start(other, "drill=rolls")
    reply(other, "0")
    exported = export(disk)
    expect(import_file(other, exported.encode("utf-16"))).to_contain_text("3 questions")
    both = answers_stored(other)
    assert len(both) == 4 and both | ANSWERS == both
    assert json.loads(exported) == json.loads(progress(ANSWERS))
    assert json.loads(export(other)) == json.loads(progress(both))

    # An older history of the question that was just missed, twice over.
    (key,) = both.keys() - ANSWERS.keys()
    for space in (b"", b" "):
        history = progress({key: {"right": 12, "wrong": 0, "streak": 12, "at": 1}}).encode() + space
        other.evaluate("document.querySelector('#imported').textContent = ''")
        expect(import_file(other, history)).to_contain_text("You have answered 1 of them here since")
        assert answers_stored(other)[key] == both[key] | {"right": 12}

    tab = other.context.new_page()
    start(tab, "drill=race", stored=None)
    choose(other, "drill", "settlement")
    reply(other, "8")
    tab.wait_for_function(f"localStorage['{KEY}'].includes('settlement:')")
    reply(tab, "0")
    assert len(answers_stored(tab)) == 6, "two tabs keep each other's answers"
    tab.close()


def export(page):
    with page.expect_download() as saved:
        press(page, "Export")
    return saved.value.path().read_text("utf-8")


def test_nothing_is_lost_to_a_bad_import_to_damage_or_to_a_newer_release(kept, import_file):
    disk = kept["disk"]
    sound, newer = progress(ANSWERS), progress(ANSWERS, version=2)
    start(disk, stored=sound)
    for data, message in [
        (b"", "not a whole progress file"),
        (newer.encode(), "newer release"),
        (sound.encode()[:-9], "not a whole progress file"),
        (b" " * 5_000_001, "over 5 MB"),
        (progress([]).encode(), "not a whole progress file"),
    ]:
        expect(import_file(disk, data)).to_contain_text(message)
        assert storage(disk) == {KEY: sound}

    for damage, left in [(("}}}", ""), 0), (('"streak": 1', '"streak": "x"'), 2)]:
        start(disk, "drill=rolls", sound.replace(*damage))
        assert "damaged" in seen(disk, "#trouble")
        reply(disk, "0")
        stored = storage(disk)
        assert len(json.loads(stored.pop(KEY))["answers"]) == left + 1
        assert list(stored.values()) == [sound.replace(*damage)]

    start(disk, stored=newer)
    assert "Too low" in reply(disk, "0") and "newer release" in seen(disk, "#trouble")
    assert storage(disk) == {KEY: newer}


def test_a_drill_goes_on_without_storage_and_says_so_by_the_question(disk):
    for breakage in [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
    ]:
        disk.add_init_script(breakage)
        start(disk, stored=None)
        reply(disk, "0")
        press(disk, "Next")
        reply(disk, "0")
        assert "missed: 2" in seen(disk, ".counts") and "not saving" in seen(disk, "#trouble")
        expect(disk.locator("#trouble")).to_be_in_viewport(ratio=1)
        expect(disk.locator("#asked")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("right", "wrong"), [(5, 3), (0, 1)])
def test_undo_after_an_import_takes_back_the_answer_alone(kept, import_file, right, wrong):
    disk = kept["disk"]
    start(disk, "drill=equity")
    press(disk, "Show")
    [key] = answers_stored(disk)
    history = {key: {"right": right, "wrong": wrong, "streak": 0, "at": 1000}}
    expect(import_file(disk, progress(history).encode())).to_contain_text("Imported")
    press(disk, "Undo")
    assert answers_stored(disk) == history


def test_a_double_tap_leaves_the_marking_on_the_screen(kept):
    disk = kept["disk"]
    for drill, button in (("equity", "#check"), ("equity", "#skip"), ("decision", "#choices button")):
        start(disk, f"drill={drill}")
        disk.evaluate("document.querySelector('#reply').value = '50'")
        disk.locator(button).first.scroll_into_view_if_needed()
        box = disk.locator(button).first.bounding_box()
        for _ in range(2):
            disk.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        assert seen(disk, "#marking") and len(answers_stored(disk)) == 1
