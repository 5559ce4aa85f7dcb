"""`cards update`, against a loopback server that each test starts."""

import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from mtgasp.cards import open_catalogue
from mtgasp.cards.shelves import imported_path
from tests.cards.inventions import invented
from tests.commands.running import run

BULK = gzip.compress(json.dumps(invented("Twin Kiln", "{T}: Add {R}.", layout="normal")).encode())
LISTING = {"updated_at": "2031-02-03T09:00:00+00:00", "jsonl_download_uri": "/bulk", "compressed_size": len(BULK)}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers["User-Agent"], self.headers["Accept"]))
        status, body, length = self.server.replies[self.path]
        self.send_response(status)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def listing(**changes):
    return 200, json.dumps(LISTING | changes).encode(), None


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests, served.replies = [], {"/listing": listing(), "/bulk": (200, BULK, len(BULK))}
        served.update = lambda *more: run(
            "cards", "update", "--url", f"http://127.0.0.1:{served.server_port}/listing", *more
        )
        thread = threading.Thread(target=served.serve_forever, args=[0.01])
        thread.start()
        yield served
        served.shutdown()
        thread.join()


def test_it_downloads_and_imports_once(server):
    assert server.update().exit_code == 0
    assert open_catalogue().find("Twin Kiln") and open_catalogue().date == "2031-02-03"
    assert "imported already" in server.update().stdout
    server.update("--force")
    assert [path for path, _, _ in server.requests] == ["/listing", "/bulk", "/listing", "/listing", "/bulk"]
    assert all(agent.startswith("mtgasp/") and accept for _, agent, accept in server.requests)


@pytest.mark.parametrize(
    ("path", "reply", "message"),
    [
        ("/bulk", (200, BULK[:30], len(BULK)), "cut after 30 of"),
        ("/bulk", (200, BULK[:30], None), "cut after 30 of"),
        ("/bulk", (200, BULK[:30], 30), "cut short"),
        ("/bulk", (200, b"<html>", 6), "not valid JSON"),
        ("/bulk", (404, b"", 0), "status 404"),
        ("/listing", (429, b"", 0), "wait 30 seconds"),
        ("/listing", (200, b"[]", 2), "does not give"),
        ("/listing", listing(updated_at="soon"), "does not give"),
        ("/listing", listing(jsonl_download_uri="data:,{}"), "not served over https"),
    ],
)
def test_a_failure_leaves_the_old_catalogue_whole(server, path, reply, message):
    server.update()
    before = imported_path().read_bytes()
    server.replies[path] = reply
    result = server.update("--force")
    assert result.exit_code == 2 and message in result.stderr
    assert imported_path().read_bytes() == before
