"""Headless Firefox, kept off the network. Playwright drives only its own build, so this speaks BiDi."""

import itertools
import json
import re
import shutil
import socket
import subprocess
import threading
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.scene import wait_until

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
MISSING = "Firefox is not on PATH, so pages are tested in Chromium alone. Install the package `firefox-esr`."


class Tab:
    def __init__(self, link):
        self._link, self._ids = link, itertools.count(1)
        self.errors = []
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.create", type="tab")["context"]
        self._call("session.subscribe", events=["log.entryAdded"], contexts=[self._context])

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self._context}
        done = self._call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert done["type"] == "success", done
        return done["result"].get("value")

    def text(self, selector):
        """Of the first match, once there is one."""
        found = f"document.querySelector({json.dumps(selector)})"
        wait_until(lambda: self.evaluate(f"Boolean({found})"), 60)
        return self.evaluate(f"{found}.textContent")

    def click(self, selector):
        self.text(selector)
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")

    def _call(self, method, **params):
        self._link.send(json.dumps({"id": (number := next(self._ids)), "method": method, "params": params}))
        while (message := json.loads(self._link.recv(120))).get("id") != number:
            if message.get("params", {}).get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@contextmanager
def firefox(profile):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        # All but loopback goes to a proxy that is not there.
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": unheard.getsockname()[1],
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.connectivity-service.enabled": False,
            "network.captive-portal-service.enabled": False,
        }
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(it)});\n" for name, it in preferences.items())
        profile.mkdir()
        (profile / "user.js").write_text("".join(lines))
        words = [FIREFOX, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
            try:
                found = (re.search(r"BiDi listening on (\S+)", line) for line in process.stderr)
                address = next(filter(None, found))[1]
                threading.Thread(target=process.stderr.read, daemon=True).start()
                with connect(f"{address}/session", proxy=None, open_timeout=120, max_size=None) as link:
                    yield Tab(link)
            finally:
                process.terminate()
