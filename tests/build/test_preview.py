"""The preview server, and the watch that feeds it."""

import socket
import threading
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from cubecards.build import preview as preview_module
from cubecards.build.preview import Preview
from cubecards.build.watch import builds
from cubecards.errors import CubecardsError, Fault
from editions import toy_jobs, write


@pytest.fixture
def preview(tmp_path):
    page = "<!doctype html><html><body><h1>one</h1></body></html>"
    write(tmp_path, {"output/index.html": page, "output/learn/zoë/index.html": page, "output/a.pdf": "%PDF"})
    write(tmp_path, {"secret.txt": "secret", "output-2/x": "secret", "output/.git/config": "secret"})
    (tmp_path / "output/link.txt").symlink_to(tmp_path / "secret.txt")
    (tmp_path / "output/up").symlink_to(tmp_path)
    with Preview(tmp_path / "output", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.show(())
        yield server
        server.shutdown()


def get(server, path, **headers):
    connection = HTTPConnection(*server.server_address, timeout=30)
    try:
        connection.request("GET", path, headers=headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode(), answer.headers
    finally:
        connection.close()


def test_it_serves_the_output_on_loopback(preview):
    assert preview.server_address[0] == "127.0.0.1"
    assert "<h1>one</h1><script" in get(preview, "/learn/zo%C3%AB/?x=1")[1]
    assert get(preview, "/learn/zo%C3%AB?x=1")[2]["Location"] == "/learn/zo%C3%AB/?x=1"
    status, body, headers = get(preview, "/a.pdf")
    assert (status, body, headers["Content-Type"]) == (200, "%PDF", "application/pdf")


def test_it_serves_nothing_else(preview, tmp_path):
    outside = ["/../secret.txt", "/%2e%2e/secret.txt", "/..%5csecret.txt", "/../output-2/x", f"/{tmp_path}/secret.txt"]
    inside = ["/link.txt", "/up/secret.txt", "/.git/config", "/learn/", "/%00", "/" + "x" * 5000]
    assert {path: get(preview, path)[0] for path in outside + inside} == dict.fromkeys(outside + inside, 404)
    assert get(preview, "/", Host="example.org")[0] == 403


def test_a_fault_is_shown_as_text_over_the_last_good_page(preview):
    preview.show((Fault("No <b>such</b> name.", "club.toml", 3),))
    status, body, _ = get(preview, "/")
    assert status == 200
    assert "<h1>one</h1>" in body
    assert "club.toml:3: No &lt;b&gt;such&lt;/b&gt; name." in body
    (preview.folder / "index.html").unlink()
    assert "club.toml:3" in get(preview, "/")[1]


def test_the_browser_reloads_though_a_service_worker_had_cached_the_page(chromium, preview, monkeypatch):
    register = "<script>navigator.serviceWorker.register('sw.js')</script>"
    caching = """addEventListener("activate", (event) => event.waitUntil(clients.claim()));
        addEventListener("fetch", (event) => event.respondWith(
            new Response("<h1>cached</h1>", {headers: {"Content-Type": "text/html"}})));"""

    def publish(heading, *faults):
        write(preview.folder, {"index.html": f"<!doctype html><body><h1>{heading}</h1>{register}</body>"})
        preview.show(faults)

    publish("one")
    with chromium.new_context() as context:
        page = context.new_page()
        with monkeypatch.context() as patch:
            patch.setattr(preview_module, "_WORKER", caching)
            page.goto(preview.url)
            page.wait_for_function("navigator.serviceWorker.controller")
        page.reload()
        expect(page.locator("h1")).to_have_text("one")
        publish("one", Fault("It is broken."))
        expect(page.get_by_role("alert")).to_contain_text("It is broken.")
        publish("two")
        expect(page.locator("h1")).to_have_text("two")
        expect(page.get_by_role("alert")).to_have_count(0)


def test_each_save_is_built_and_a_fault_does_not_end_the_watch(toy):
    outcomes = builds(toy, toy / "output", plan=toy_jobs)
    assert "index.html" in next(outcomes).written
    write(toy, {"content/pages/a.md": "FAIL"})
    assert isinstance(next(outcomes), CubecardsError)
    write(toy, {"content/pages/a.md": "mended", "templates/frame.html": "ours "})
    next(outcome for outcome in outcomes if not isinstance(outcome, CubecardsError))
    outcomes.close()
    assert (toy / "output/learn/a/index.html").read_text().endswith("mended")


def test_a_port_in_use_or_somebody_elses_folder_is_refused(folder, cubecards):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Choose another with --port" in cubecards("serve", "--port", taken.getsockname()[1]).stderr
    write(folder, {"letters/private.txt": "mine"})
    assert "did not write" in cubecards("serve", "--port", 0, "--out", "letters").stderr
