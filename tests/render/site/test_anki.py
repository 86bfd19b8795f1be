"""The deck, imported by Anki's own code."""

import json
import subprocess
import sys

from cubecards.project.project import Project
from cubecards.render.site.anki import anki_jobs
from editions import write
from pages import anki_notes

# In a process of its own, since Anki sets its language once, for good.
IMPORT = """
import json, sys
import anki.lang
from anki.collection import Collection, ImportAnkiPackageOptions, ImportAnkiPackageRequest
from anki.import_export_pb2 import IMPORT_ANKI_PACKAGE_UPDATE_CONDITION_ALWAYS as ALWAYS

anki.lang.set_lang("de")
collection = Collection(sys.argv[1])
cloze = collection.new_note(collection.models.by_name("Lückentext"))
cloze.fields[0] = "{{c1::Hallo}}"
collection.add_note(cloze, 1)
states = []
for path, options in zip(sys.argv[2:], ({}, {}, {"update_notes": ALWAYS})):
    request = ImportAnkiPackageRequest(package_path=path, options=ImportAnkiPackageOptions(**options))
    collection.import_anki_package(request)
    (card,) = map(collection.get_card, collection.find_cards('tag:cubecards::equity "*need 2, your opponent 4<*"'))
    states.append({
        "cards": collection.card_count() - 1,
        "in_deck": len(collection.find_cards('"deck:Backgammon cube" note:cubecards')),
        "guids": collection.db.list("select guid from notes where id != ?", cloze.id),
        "front": card.question(),
        "back": card.answer(),
    })
print(json.dumps(states))
"""
TEXT_FIRST = """
import json, sys
import anki.lang
from anki.collection import Collection, ImportAnkiPackageRequest, ImportCsvRequest

anki.lang.set_lang("en")
collection = Collection("user.anki2")
logs = [
    collection.import_csv(ImportCsvRequest(path=path, metadata=collection.get_csv_metadata(path, None))).log
    for path in sys.argv[1:3]
]
logs.append(collection.import_anki_package(ImportAnkiPackageRequest(package_path=sys.argv[3])).log)
print(json.dumps([[len(log.new), len(log.updated), len(log.conflicting)] for log in logs]))
"""


def deck_of(folder):
    (job,) = anki_jobs(Project(folder))
    return job.run({})


def test_the_text_keeps_its_notes_and_gains_the_new_facts(built_site):
    notes = anki_notes((built_site / "anki/cubecards.txt").read_text("utf-8"))
    backs = {key.removeprefix("cubecards-"): back for key, _, back, _ in notes}
    assert len(backs) == len(notes) > 100
    for key, answer in {
        **{"equity-2-4": "66.9%", "take-point-4-4": "22.3%", "rolls-off-5-2": "19", "rolls-hit-6": "17"},
        **{"settlement-34-opponent-2": "+1.78", "redouble-4-4": "33.1%", "gammon-price-4-2-on-1": "0.46"},
    }.items():
        assert backs[key] == f"<b>{answer}</b>"
    assert "free drop" in backs["post-crawford-4-1-post-ahead"] and "above 78" in backs["decision-money-on-1-none"]
    assert {"equity-10-11", "take-point-11-11", "decision-11-11-on-2", "race-100-108", "last-shot-13-5"} <= set(backs)


def test_a_german_anki_imports_the_package_twice_and_can_update_it(built_site, folder):
    package = built_site / "anki/cubecards.apkg"
    assert deck_of(folder)["anki/cubecards.apkg"] == package.read_bytes()
    write(folder, {"cubecards.toml": 'table = "rockwell-kazaross"'})
    (folder / "other.apkg").write_bytes(deck_of(folder)["anki/cubecards.apkg"])
    command = [sys.executable, "-X", "utf8", "-c", IMPORT, "user.anki2", package, package, "other.apkg"]
    first, second, updated = json.loads(
        subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1]
    )

    guids = [guid for guid, *_ in anki_notes((built_site / "anki/cubecards.txt").read_text("utf-8"))]
    assert first == second and sorted(first["guids"]) == sorted(guids) == sorted(updated["guids"])
    assert first["cards"] == first["in_deck"] == len(guids)
    assert "Kazaross-XG2" in first["front"] and "66.9%" not in first["front"] and "66.9%" in first["back"]
    assert "Rockwell" in updated["front"]


def test_whoever_imported_the_text_is_updated_by_the_text_and_not_by_the_package(built_site, folder):
    text = built_site / "anki/cubecards.txt"
    (folder / "newer.txt").write_bytes(text.read_bytes().replace(b"<b>66.9%</b>", b"<b>67.0%</b>", 1))
    command = [sys.executable, "-X", "utf8", "-c", TEXT_FIRST, text, "newer.txt", text.with_suffix(".apkg")]
    logs = json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])
    notes = len(anki_notes(text.read_text("utf-8")))
    assert logs == [[notes, 0, 0], [0, 1, 0], [0, 0, notes]]
