import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import spacy_litkit as litkit
from spacy_litkit.text.reading import download, formats, gutenberg

BOOK = "Title: Tides\r\n\r\n“Go.”\r\n\r\n*** END OF THE PROJECT GUTENBERG EBOOK ***\r\n".encode()
PAGE = b"<!DOCTYPE html><html><body>Too many requests</body></html>"


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.path, self.headers["User-Agent"], time.monotonic()))
        if self.server.reply is None:
            self.rfile.read()  # silent until the client hangs up
            return
        status, length, body = self.server.reply
        self.send_response(status)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def mirror(tmp_path, monkeypatch):
    """A mirror on loopback. Every test uses it, so that none can reach the real one."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.seen, server.reply = [], (200, len(BOOK), BOOK)
        monkeypatch.setattr(gutenberg, "DEFAULT_MIRROR", f"{server.url}/default")
        monkeypatch.setattr(gutenberg, "PAUSE_SECONDS", 0)
        monkeypatch.setenv("LITKIT_MIRROR", server.url)
        monkeypatch.setenv("LITKIT_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_a_book_is_downloaded_once(mirror, tmp_path):
    assert litkit.read("pg:7") == litkit.read("PG:007") == BOOK.decode().replace("\r", "")
    assert download(7) == tmp_path / "cache" / "pg7.txt"
    [(path, agent, _)] = mirror.seen
    assert path == "/cache/epub/7/pg7.txt"
    assert "litkit" in agent


def test_the_keyword_wins_over_the_environment_and_that_over_the_default(mirror, monkeypatch):
    litkit.read("pg:1", mirror=f"{mirror.url}/keyword/")
    litkit.read("pg:2")
    monkeypatch.delenv("LITKIT_MIRROR")
    litkit.read("pg:3")
    assert [path.split("/")[1] for path, *_ in mirror.seen] == ["keyword", "cache", "default"]


@pytest.mark.parametrize(
    "reply, cause",
    [
        ((404, len(PAGE), PAGE), "404"),
        ((503, len(PAGE), PAGE), "503"),
        ((200, len(PAGE), PAGE), "web page"),
        ((200, 0, b""), "nothing"),
        ((200, 64, bytes(64)), "binary"),
        ((200, len(BOOK), BOOK[:20]), "cut"),
        ((200, None, BOOK[:20]), "cut"),
        ((200, None, BOOK * 20), "over the limit"),
        (None, "timed out"),
    ],
)
def test_a_failure_leaves_the_cache_clean(mirror, tmp_path, monkeypatch, reply, cause):
    monkeypatch.setattr(formats, "MAX_BYTES", 1000)
    mirror.reply = reply
    with monkeypatch.context() as patch, pytest.raises(litkit.LitkitError, match=cause):
        if reply is None:
            patch.setattr(gutenberg, "SILENCE_SECONDS", 0.1)
        litkit.read("pg:7")
    assert not list((tmp_path / "cache").iterdir())
    mirror.reply = (200, None, BOOK)
    assert download(7).read_bytes() == BOOK


def test_downloads_keep_apart(mirror, monkeypatch):
    monkeypatch.setattr(gutenberg, "PAUSE_SECONDS", 0.2)
    download(1), download(2)
    assert mirror.seen[1][2] - mirror.seen[0][2] >= 0.19


def test_bad_settings_name_the_remedy(mirror, tmp_path, monkeypatch):
    with pytest.raises(litkit.LitkitError, match="as in pg:1400"):
        litkit.read("pg:../7")
    with pytest.raises(litkit.LitkitError, match="https://"):
        litkit.read("pg:7", mirror=mirror.url.removeprefix("http://"))
    (tmp_path / "file").touch()
    monkeypatch.setenv("LITKIT_CACHE", str(tmp_path / "file"))
    with pytest.raises(litkit.LitkitError, match="LITKIT_CACHE"):
        litkit.read("pg:7")
    assert not mirror.seen
