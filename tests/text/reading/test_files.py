import gzip
import io
import random
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from spacy_litkit.text.reading import MAX_BYTES

TEXT = "CHAPTER I\n\n“Café—£5,” said Zoë.  \n\tIt isn’t <b>much</b>.\n\n\n"


def zipped(name):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(name, "words")
    return buffer.getvalue()


def pipe(monkeypatch, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="ascii"))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "bom, encoding",
    [("", "utf-8"), ("", "cp1252"), *(("\ufeff", e) for e in ["utf-8", "utf-16-le", "utf-16-be"])],
)
def test_text_is_the_same_however_it_was_saved(tmp_path, monkeypatch, bom, encoding, line_end):
    data = (bom + TEXT.replace("\n", line_end)).encode(encoding)
    (tmp_path / "book.txt").write_bytes(data)
    pipe(monkeypatch, data)
    assert litkit.read(tmp_path / "book.txt") == litkit.read("-") == TEXT


@given(st.text(st.characters(exclude_categories=["Cc", "Cs"], include_characters="\n\t")))
def test_plain_text_comes_back_exactly(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_bytes(f"A{text}".encode())
    assert litkit.read(path) == f"A{text}"


@pytest.mark.parametrize(
    "name, content, cause",
    [
        ("a.txt", b"", "is empty"),
        ("a.epub", b"", "is empty"),
        ("a.txt", b"\xef\xbb\xbf \r\n\n", "is empty"),
        ("a.txt", b"\xff\xfe", "is empty"),
        ("a.html", b"<html><title>Hi</title><script>go()</script></html>", "is empty"),
        ("a.txt", random.Random(0).randbytes(5000), "binary"),
        ("a.txt", "Some words".encode("utf-16-le"), "UTF-16 with no byte-order mark"),
        ("a.txt", b"%PDF-1.7\n1 0 obj", "PDF"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Word"),
        ("a.rtf", rb"{\rtf1\ansi Hello}", "Word"),
        ("a.docx", zipped("word/document.xml"), "Word"),
        ("a.odt", zipped("content.xml"), "Word"),
        ("a.docx", zipped("word/document.xml")[:60], "Word"),
        ("a.mobi", bytes(60) + b"BOOKMOBI", "Kindle"),
        ("a.zip", zipped("book.txt"), "archive"),
        ("a.txt.gz", gzip.compress(b"words"), "archive"),
        ("a.epub", b"<html>Not found</html>", "broken EPUB"),
        ("a.epub", zipped("mimetype"), "broken EPUB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_book_gets_one_line(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(litkit.LitkitError, match=f"{name} .*{cause}") as error:
        litkit.read(tmp_path / name)
    assert "\n" not in str(error.value)


def test_missing_file_and_folder(tmp_path):
    with pytest.raises(litkit.LitkitError, match="There is no file"):
        litkit.read(tmp_path / "absent.txt")
    with pytest.raises(litkit.LitkitError, match="is a folder"):
        litkit.read(tmp_path)


@pytest.mark.parametrize("text", ["It was late.\nWe left.", "It was late. " * 500])
def test_a_text_given_for_a_path_gets_a_short_line(text):
    with pytest.raises(litkit.LitkitError, match=r"^.{,200}$"):
        litkit.read(text)


def test_size_limit(tmp_path, monkeypatch):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    pipe(monkeypatch, bytes(MAX_BYTES + 1))
    for source in (tmp_path / "huge.txt", "-"):
        with pytest.raises(litkit.LitkitError, match="over the limit of 50 MB"):
            litkit.read(source)


def test_plain_text_needs_no_heavy_import(tmp_path):
    (tmp_path / "book.txt").write_text("Words.", encoding="utf-8")
    script = (
        "import sys, spacy_litkit; spacy_litkit.read(sys.argv[1]);"
        "print({'spacy', 'requests', 'numpy'} & set(sys.modules))"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, tmp_path / "book.txt"], capture_output=True
    )
    assert result.stdout.strip() == b"set()"
