"""Serve a site under a sub-path, as GitHub Pages does, with faults that a test can switch on."""

import threading
import time
from contextlib import contextmanager, suppress
from http.server import ThreadingHTTPServer
from pathlib import Path

from make import Handler


class Host(Handler):
    """It serves `page` as well as `page.html`, and lets a browser keep a file for ten minutes."""

    def translate_path(self, path):
        self.directory = self.server.site.parent
        file = Path(super().translate_path(path))
        page = file.with_name(f"{file.name}.html")
        return str(page if page.is_file() else file)

    def send_response(self, code, message=None):
        super().send_response(code, message)
        may_keep = code in (200, 304) and self.name not in self.server.instead
        self.send_header("Cache-Control", "max-age=600" if may_keep else "no-store")

    def do_GET(self):
        self.name = self.path.partition("?")[0].rpartition("/")[2]
        time.sleep(self.server.delays.get(self.name, 0))
        with suppress(ConnectionError):  # a page may close in mid-download
            if self.server.is_down:
                self.connection.close()
            elif self.name in self.server.instead:
                self.send_instead(*self.server.instead[self.name])
            else:
                super().do_GET()

    def send_instead(self, status, kind, body):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving(site):
    """A running server, with its `address`. A test may change these while it runs.

    site      the folder to serve. Another must have the same name
    instead   a file's name, and the status, type and bytes to send in its place
    delays    a file's name, and the seconds to wait before sending it
    is_down   whether to drop every connection
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        server.site = site
        server.instead = {}
        server.delays = {}
        server.is_down = False
        server.address = f"http://127.0.0.1:{server.server_port}/{site.name}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
