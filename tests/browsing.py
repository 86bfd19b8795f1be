"""A host for a built site, and ways to work its pages."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PREFIX = "/clubs/our%20cards/"


class _Request(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        with suppress(ConnectionError):
            super().__init__(request, address, server, directory=server.folder)

    def translate_path(self, path):
        return super().translate_path(path[len(PREFIX) - 1 :] if path.startswith(PREFIX) else "/outside-the-prefix")

    def do_GET(self):
        if self.server.drops_after is not None and len(self.server.asked) >= self.server.drops_after:
            self.server.down, self.server.drops_after = True, None
        if not self.server.down:
            self.server.asked.append(self.path.partition("?")[0].removeprefix(PREFIX))
            super().do_GET()

    def send_error(self, code, *explained):
        """As static hosts do, it shows the site's own page at the wrong address."""
        page = Path(self.server.folder, "404.html").read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page)

    def end_headers(self):
        # As GitHub Pages does, so that the browser's own cache holds old files after a rebuild.
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def hosted(folder):
    """Serves on loopback, under a prefix. Set `folder` to publish another build, and `down` to drop every request.

    With `drops_after`, it goes down once it has been asked for that many files.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Request) as server:
        server.folder, server.down, server.asked, server.drops_after = folder, False, [], None
        server.url = f"http://127.0.0.1:{server.server_address[1]}{PREFIX}"
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield server
        finally:
            server.shutdown()


_ANSWERS = """async (cases) => {
  const form = document.querySelector("form.app");
  const answers = [];
  // Each change of address is a navigation, which costs far more than the answer.
  history.replaceState = () => {};
  const named = [...form.querySelectorAll("[name]")];
  // Waiting on a timer would cost 4 ms a case, and let the browser lay out and paint every answer.
  let answered;
  const watch = new MutationObserver(() => form.hasAttribute("aria-busy") || answered());
  watch.observe(form, { attributes: true });
  for (const fields of JSON.parse(cases)) {
    for (const field of named) {
      if (!(field.name in fields)) continue;
      if (field.type === "radio" || field.type === "checkbox") field.checked = field.value === fields[field.name];
      else field.value = fields[field.name];
    }
    form.dispatchEvent(new Event("input"));
    await new Promise((done) => (answered = done));
    const rows = (within) => [...within.querySelectorAll("tr")].map((row) => [...row.cells].map((c) => c.textContent));
    const slots = [...form.querySelectorAll("[data-slot]")];
    const words = (slot) => [...slot.children].map((part) => (part.matches("figure") ? "" : part.textContent)).join("");
    const parts = slots.map((s) => [s.dataset.slot, { text: s.textContent, words: words(s), rows: rows(s) }]);
    answers.push(Object.fromEntries(parts));
  }
  watch.disconnect();
  delete history.replaceState;
  return JSON.stringify(answers);
}"""


def answers(page, cases):
    """For each set of fields, each part of the page's answer: its text, that without pictures, and its rows."""
    typed = [{name: str(value) for name, value in case.items()} for case in cases]
    # Playwright is slow to carry objects.
    return json.loads(page.evaluate(_ANSWERS, json.dumps(typed)))
