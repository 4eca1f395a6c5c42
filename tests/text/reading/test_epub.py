import io
import sys
import zipfile

import pytest

import spacy_litkit as litkit
from spacy_litkit.text.reading import MAX_BYTES

CONTAINER = '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>'
PACKAGE = """<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/">
<metadata><dc:title>Tides</dc:title><dc:language>en</dc:language><dc:creator>A. Roe</dc:creator>
<dc:creator id="x">B. Doe</dc:creator><meta refines="#x" property="role">ill</meta></metadata>
<manifest>{items}<item id="nav" href="nav.xhtml" properties="nav"/>
<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/></manifest>
<spine>{spine}</spine></package>"""
PAGE = """<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><head><title/>
<link rel="stylesheet" href="../a.css"/></head><body>{}</body></html>"""


def target(place):
    page, _, anchor = place.partition("#")
    return f"Text/p%20{page}.xhtml#{anchor}"


def ncx(entries):
    return "".join(
        f"<navPoint><navLabel><text>{label}</text></navLabel>"
        f'<content src="{target(place)}"/>{ncx(below)}</navPoint>'
        for label, place, *below in entries
    )


def nav(entries):
    return "".join(
        f'<li><a href="{target(place)}">{label}</a><ol>{nav(below)}</ol></li>'
        for label, place, *below in entries
    )


def encryption(path):
    return {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{path}"/></encryption>'}


@pytest.fixture
def epub(tmp_path, prose):
    """Write an EPUB. In a page, @ stands for some prose."""

    def epub(pages, members=None):
        numbers = range(len(pages))
        items = "".join(f'<item id="p{n}" href="Text/p%20{n}.xhtml"/>' for n in reversed(numbers))
        spine = "".join(f'<itemref idref="p{n}"/>' for n in numbers)
        files = {
            "META-INF/container.xml": CONTAINER,
            "OPS/book.opf": PACKAGE.format(items=items, spine=spine),
            **{
                f"OPS/Text/p {n}.xhtml": PAGE.format(pages[n].replace("@", prose))
                for n in reversed(numbers)
            },
            **(members or {}),
        }
        with zipfile.ZipFile(tmp_path / "book.epub", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                if content is not None:
                    archive.writestr(name, content)
        return tmp_path / "book.epub"

    return epub


def test_metadata_and_pages_in_reading_order(epub, monkeypatch):
    path = epub(
        ['<p>One.</p><p class="gone">No.</p>', "<p>Two.</p>"],
        {"OPS/a.css": ".gone { display: none }", **encryption("OPS/font.otf")},
    )
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(path.read_bytes())))
    expected = "---\nTitle: Tides\nAuthor: A. Roe\nLanguage: en\n---\n\nOne.\n\nTwo.\n"
    assert litkit.read(path) == litkit.read("-") == expected


NAVIGATED = {
    "styled paragraphs": (
        ["<p>All rights.</p>", "<p>ONE</p><p>The Ebb</p>@", "<p>2</p><p>Bar</p>@", "<p>Roe.</p>"],
        [("Copyright", "0"), ("The Ebb", "1"), ("2. Bar", "2"), ("About the Author", "3")],
        "### Copyright|## ONE. The Ebb|## 2. Bar|### About the Author",
    ),
    "pictures for headings": (
        ['<img src="0.png"/>', '<img src="1.png"/>@', '<img src="2.png"/>', "@"],
        [("Cover", "0"), ("Ebb", "1"), ("Flood", "2")],
        "## Ebb|## Flood",
    ),
    "speech that shares a word with the label": (
        ["<p>“No.”</p>@", "<p>“One!”</p>@"],
        [("No Way Out", "0"), ("Flood", "1")],
        "## No Way Out|## Flood",
    ),
    "anchors, and a chapter over two pages": (
        ['<p id="a">Ebb</p>@<p>So.<a id="b"/></p><p>Flood</p>@', "@"],
        [("Ebb", "0#a"), ("Flood", "0#b")],
        "## Ebb|## Flood",
    ),
    "parts": (
        ["<p>Sea</p>", "<p>1</p>@", "<p>2</p>@", "<p>Land</p><p>3</p>@", "<p>4</p>@"],
        [("Sea", "0", ("1", "1"), ("2", "2")), ("Land", "3", ("3", "3"), ("4", "4"))],
        "# Sea|## 1|## 2|# Land|## 3|## 4",
    ),
    "unlisted subheadings": (
        ["<h1>Tides</h1><h1>Ebb</h1>@<h1>Noon</h1>@", "<h2><b>2</b><b>Bar</b></h2>@"],
        [("Ebb", "0"), ("2 Bar", "1")],
        "### Tides|## Ebb|### Noon|## 2 Bar",
    ),
    "a converter's lone entry": (
        ["<h2>Ebb</h2>@", "<h2>Flood</h2>@"],
        [("Start", "0")],
        "## Ebb|## Flood",
    ),
    "only the parts listed": (
        [f"<h1>Book {n}</h1><h2>Ebb</h2>@<h2>Bar</h2>@" for n in "12"],
        [("Book 1", "0"), ("Book 2", "1")],
        "# Book 1|## Ebb|## Bar|# Book 2|## Ebb|## Bar",
    ),
}


@pytest.mark.parametrize("member", ["OPS/toc.ncx", "OPS/nav.xhtml"])
@pytest.mark.parametrize("pages, entries, expected", NAVIGATED.values(), ids=NAVIGATED)
def test_navigation(epub, headings, member, pages, entries, expected):
    navigation = f"<nav><ol>{nav(entries)}</ol></nav>" if "nav" in member else ncx(entries)
    text = litkit.read(epub(pages, {member: f"<root>{navigation}</root>"}))
    assert headings(text) == expected.split("|")
    assert text.count("The tide") == 6 * "".join(pages).count("@")


def test_types(epub, headings):
    pages = [
        '<section epub:type="dedication"><p>For Ann.</p></section>',
        '<section epub:type="preface"><h2>To the Reader</h2>@</section>',
        '<section epub:type="part"><h2>Sea</h2><section role="doc-chapter"><h2>Notes</h2>@'
        "<h2>Noon</h2>@</section></section>",
        '<section epub:type="backmatter"><h2>Sources</h2>@</section>',
    ]
    expected = (
        "### Dedication|### To the Reader|# Sea|## Notes|### Noon|### Back matter|### Sources"
    )
    assert headings(litkit.read(epub(pages))) == expected.split("|")


@pytest.mark.parametrize(
    "members, cause",
    [
        (encryption("OPS/Text/p%200.xhtml"), "locked by DRM"),
        ({"OPS/Text/p 0.xhtml": None}, "broken EPUB: .* is missing"),
        ({"OPS/Text/p 0.xhtml": bytes(range(256))}, "broken EPUB: .* DRM"),
        ({"OPS/book.opf": "oops"}, "broken EPUB: .* not XML"),
        ({"OPS/book.opf": "<package/>"}, "broken EPUB: it lists no pages"),
    ],
)
def test_faults(epub, members, cause):
    with pytest.raises(litkit.LitkitError, match=cause):
        litkit.read(epub(["@"], members))


def test_the_limit_holds_for_the_unzipped_text(epub):
    with pytest.raises(litkit.LitkitError, match="unzipped, is over the limit"):
        litkit.read(epub(["@"], {"OPS/Text/p 0.xhtml": bytes(MAX_BYTES + 1)}))


def test_damage_anywhere_gives_a_clear_error_or_the_right_text(epub):
    path = epub(["<h1>Ebb</h1>@"])
    whole, text = path.read_bytes(), litkit.read(path)
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        try:
            assert litkit.read(path) == text
        except litkit.LitkitError as error:
            assert "book.epub" in str(error)


@pytest.mark.parametrize(
    "name, chapters, first",
    [
        ("alice-pg11.epub", 12, "## CHAPTER I. Down the Rabbit-Hole\n\nAlice was"),
        ("alice-pg11-images-3.epub", 12, "## CHAPTER I. Down the Rabbit-Hole\n\nAlice was"),
        ("alice-11-h.htm", 12, "## CHAPTER I. Down the Rabbit-Hole\n\nAlice was"),
        ("great-expectations-1400-h.htm", 59, "## Chapter I\n\nMy father"),
        ("pride-and-prejudice-standard-ebooks.epub", 61, "## I\n\nIt is a truth"),
    ],
)
def test_real_editions(data, name, chapters, first):
    text = litkit.read(data / "formats" / name)
    assert text.count("\n## ") == chapters
    assert first in text


def test_the_pipeline_finds_the_chapters_that_the_navigation_names(epub, nlp):
    pages, entries, _ = NAVIGATED["styled paragraphs"]
    text = litkit.read(epub(pages, {"OPS/toc.ncx": f"<ncx>{ncx(entries)}</ncx>"}))
    chapters = litkit.table(nlp(text), "chapters")
    assert list(chapters["title"]) == ["The Ebb", "Bar"]
    assert text[: chapters["end"].max()].rstrip().endswith("the boats lifted.")
