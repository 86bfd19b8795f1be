"""Firefox as a distribution ships it. Playwright drives only its own build, so this speaks Marionette."""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager

from machine import program

_PATIENCE = 60


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self._send("NewSession", timeouts={"implicit": 1000 * _PATIENCE})

    def goto(self, url):
        self._send("Navigate", url=url)

    def click(self, selector):
        self._send("ElementClick", id=self._find(selector))

    def type(self, selector, keys):
        self._send("ElementSendKeys", id=self._find(selector), text=keys)

    def text(self, selector):
        return self._send("GetElementText", id=self._find(selector))["value"]

    def wait_for(self, selector, words):
        _until(lambda: words in self.text("body") and words in self.text(selector), lambda: self.text(selector))

    def _find(self, selector):
        (element,) = self._send("FindElement", using="css selector", value=selector)["value"].values()
        return element

    def _send(self, command, **values):
        message = json.dumps([0, 0, f"WebDriver:{command}", values]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, answer = self._receive()
        assert error is None, error["message"]
        return answer

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox(profile):
    """A headless one, with its profile in this empty folder, on a port that it chooses."""
    (profile / "user.js").write_text('user_pref("marionette.port", 0);\n', encoding="utf-8")
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote", "--profile", profile]
    port = profile / "MarionetteActivePort"
    # As root, it refuses to start in a home that is another user's, as in a CI container.
    env = {name: value for name, value in os.environ.items() if name not in ("XAUTHORITY", "XDG_RUNTIME_DIR")}
    with subprocess.Popen(
        command, env=env | {"HOME": str(profile)}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            _until(lambda: port.exists() and port.read_bytes(), lambda: "Firefox did not start")
            address = ("127.0.0.1", int(port.read_bytes()))
            with socket.create_connection(address, 2 * _PATIENCE) as connection, connection.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()


def _until(done, failure):
    deadline = time.monotonic() + _PATIENCE
    while not done():
        assert time.monotonic() < deadline, failure()
        time.sleep(0.1)
