"""A static host and a browser, for tests and benchmarks."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
BUNDLED_GAMES = ("force9", "orangeview")
SUB_PATH = "/games/rules/"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # Even unseen, every window would load its address bar's two pop-ups, at most of a second of the processor's time.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]


class StaticHost(SimpleHTTPRequestHandler):
    """Serves a folder under a sub-path, and its 404.html for anything missing, as GitHub Pages does."""

    def log_message(self, *_):
        pass

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path("/" + path.removeprefix(SUB_PATH)) if inside else ""

    def send_error(self, code, *_):
        page = Path(self.directory) / "404.html"
        body = page.read_bytes() if page.exists() else b""
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def serving(folder, host=StaticHost, **shared):
    """Serve a folder on loopback and yield its address. Each request finds `shared` on its server."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(host, directory=str(folder))) as server:
        vars(server).update(shared)
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


@contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
