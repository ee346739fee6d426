"""A stand-in for GitHub Pages, and the browser to visit it with."""

import os
import shutil
import threading
import time
from functools import partial
from pathlib import Path

from crux_site.publish.server import SiteHandler, SiteServer

# Chromium would otherwise call home at every start.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def launch_options():
    """With no browser on the PATH, Playwright looks for its own, and fails if it has none."""
    found = (
        os.environ.get("CRUX_BROWSER") or shutil.which("chromium") or shutil.which("google-chrome")
    )
    return {"executable_path": found, "args": QUIET}


def light_launch_options():
    """The headless shell, if there is one: the same engine, with no window to start per profile.

    Few tests keep Python for long enough to gain from optimised wasm, so it is left unoptimised.
    """
    shell = None if "CRUX_BROWSER" in os.environ else shutil.which("chromium-headless-shell")
    found = shell or launch_options()["executable_path"]
    return {"executable_path": found, "args": [*QUIET, "--js-flags=--liftoff-only"]}


class _Handler(SiteHandler):
    def __init__(self, host, *args):
        self.host, self.cache_control = host, host.cache_control
        super().__init__(*args)

    def translate_path(self, path):
        # A browser may have opened this connection before the site was swapped.
        self.directory = str(self.host.site)
        if not path.startswith(self.host.subpath):
            return str(self.host.site / "outside the site")
        return super().translate_path("/" + path.removeprefix(self.host.subpath))

    def guess_type(self, path):
        return self.host.content_type(path) or super().guess_type(path)

    def do_GET(self):
        address = self.path.removeprefix(self.host.subpath)
        self.host.requests.append(address)
        file = Path(self.translate_path(self.path))
        # Two builds made in one second would pass for the same.
        del self.headers["If-Modified-Since"]
        if self.host.redirects_to:
            self.send_response(301)
            self.send_header("Location", self.host.redirects_to + address)
            self.end_headers()
        elif status := self.host.intercept(self.path):
            self.send_error(status)
        elif body := self.host.substitute(self.path, self.headers, file):
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(str(file)))
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
        else:
            super().do_GET()

    def copyfile(self, source, output):
        if not (self.host.trickles and self.path.endswith("/")):
            return super().copyfile(source, output)
        while piece := source.read(200):
            output.write(piece)
            time.sleep(0.01)
        return None


class Host:
    """Serves `site` under a subpath. A test may swap the site, or replace any hook."""

    def __init__(self, site, subpath="/table/crux/"):
        self.site, self.subpath = site, subpath
        self.requests = []
        self.cache_control = "max-age=600"
        # Where the site has gone, as after a change to a custom domain.
        self.redirects_to = None
        self.intercept = lambda path: None
        self.content_type = lambda path: None
        # Gives bytes to send in place of the file.
        self.substitute = lambda path, headers, file: None
        # Pages arrive a little at a time, as they do on a poor signal.
        self.trickles = False
        self.port = 0
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return self.origin + self.subpath

    def hold_back(self, ending):
        """Delays the files whose addresses end so, until the returned event is set."""
        released = threading.Event()
        self.intercept = lambda path: path.endswith(ending) and not released.wait(60) and 504
        return released

    def start(self):
        self._server = SiteServer(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
