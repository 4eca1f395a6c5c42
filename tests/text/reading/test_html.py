from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("html") / "book.html"

    def read(html, encoding="utf-8"):
        path.write_bytes(html.encode(encoding))
        return litkit.read(path).rstrip("\n")

    return read


@pytest.mark.parametrize(
    "html, text",
    [
        ("<p>One\n  <i>two</i>&nbsp;thr&shy;ee.<p>Four&mdash;", "One two three.\n\nFour—"),
        ("<div>Before<p>in</p>after</div>", "Before\n\nin\n\nafter"),
        ("<p>A line,<br>a rhyme.<br> <br>Next.", "A line, a rhyme.\n\nNext."),
        ("<pre>Hard\nwrap.\n\nNext.</pre>", "Hard wrap.\n\nNext."),
        ("<pre>Top\n*** START OF IT ***\nText</pre>", "Top\n\n*** START OF IT ***\n\nText"),
        ("<p><table><tr><td>I.<td>Ebb<tr><td>II.<td>Flood</table>", "I. Ebb\n\nII. Flood"),
        ("<html><body><p>In.</body></html><p>Out.", "In.\n\nOut."),
        ("<p># 1 was ours.", "#1 was ours."),
        # What is not text
        ("<p>A<script>x<y</script><style>p{}</style><!-- no --> boat.", "A boat."),
        ('<p>A<b hidden>x</b><b style="display: none">y</b> boat.', "A boat."),
        ('<style>a, p.x {display:none}</style><p class="y x">No<p>Yes', "Yes"),
        ('<style>@media print {.x {display:none}}</style><p class="x">Yes', "Yes"),
        ('<p>A boat<span class="pagenum"><a id="p">[Pg 12]</a></span> sank.', "A boat sank."),
        ('<p>A har<span epub:type="pagebreak">xii</span>bour.', "A harbour."),
        ('<p>A<span class="pagenum"> 12 </span>boat.', "A boat."),
        ('<p>A boat<p class="pagenum">12</p><p>sank.', "A boat\n\nsank."),
        ('<p class="pagebreak">The boat sank.', "The boat sank."),
        ('<p class="pagebreak">“I—”', "“I—”"),
        ('<p>Ebb<a href="#n">[1]</a>, flood<sup><a href="#n">2</a></sup>.', "Ebb, flood."),
        ('<p>Ebb<a href="#n"><sup>1</sup></a> on the 2<sup>nd</sup>.', "Ebb on the 2nd."),
        ('<p>Ebb<a epub:type="noteref" href="n.xhtml">14</a>.', "Ebb."),
        ("<p><figure><figcaption>The pier</figcaption></figure>", "[Illustration: The pier]"),
        ('<aside epub:type="footnote"><p>A fish.</p></aside>', "[Footnote: A fish.]"),
        # Drop caps
        ('<p><span class="dropcap">T</span>he end.', "The end."),
        ('<p><span class="dropcap">T</span>\n he end.', "The end."),
        ('<p><span class="dropcap">A</span> long way along.', "A long way along."),
        ('<p><img alt="“T" src="t.png">he end.”', "“The end.”"),
        ('<div><img alt="T"></div><p>THE end.', "THE end."),
        ('<p><img alt="T">HAT was all.', "THAT was all."),
        ('<p><img alt=""><span style="display:none">T</span>he end.', "The end."),
        ('<div class="drop-cap">T</div><p>he end.', "The end."),
        ('<p><img alt="I">was, as it was.', "I was, as it was."),
        ('<p><img alt="I">t was, as it was.', "It was, as it was."),
        ('<p><img alt="I">’m here.', "I’m here."),
        ('<p><img alt="B"></p><p>The end.', "The end."),
    ],
)
def test_text(read, html, text):
    assert read(html) == text


def test_line_breaks_after_long_lines_part_paragraphs(read):
    paragraph = "It rained and rained. " * 9 + "So."
    assert read(f"<div>{paragraph}<br>“Yes.”<br>{paragraph}").count("\n\n") == 2


def test_tags_that_never_close_lose_nothing(read):
    assert read("<div><font>word " * 3000).split() == ["word"] * 3000


def test_html_is_known_by_its_content(tmp_path):
    (tmp_path / "book").write_bytes("<!-- saved -->\n<HTML><P>Café".encode("cp1252"))
    assert litkit.read(tmp_path / "book") == "Café\n"


def test_metadata(read):
    html = '<html lang="fr"><title>The Project Gutenberg eBook of Tides, by A. Roe</title><p>Oui.'
    assert read(html) == "---\nTitle: Tides\nAuthor: A. Roe\nLanguage: fr\n---\n\nOui."


@pytest.mark.parametrize(
    "html, expected",
    [
        (
            "<h1>Tides</h1><h2>by Roe</h2><h2>Contents</h2>"
            "<h2>Ebb</h2>@<h3>Noon</h3>@<h2>Neap</h2>@",
            "### Tides|### by Roe|### Contents|## Ebb|### Noon|## Neap",
        ),
        ("<h1>Ebb</h1>@<h1>Flood</h1>@<h1>Notes</h1>@", "## Ebb|## Flood|### Notes"),
        (
            "<h2>CHAPTER I</h2><h3>Ebb</h3>@<h4>Chapter II<br>Flood</h4>@",
            "## CHAPTER I. Ebb|## Chapter II. Flood",
        ),
        (
            "<hgroup><h2>I</h2><p>Ebb</p></hgroup>@<hgroup><h2>II</h2><p>Flood</p></hgroup>@",
            "## I. Ebb|## II. Flood",
        ),
        (
            "<h2>Prologue</h2>@<h2>BOOK I</h2><h3>Sea</h3><h4>I</h4>@<h4>II</h4>@"
            "<h2>BOOK II</h2><h3>Land</h3><h4>I</h4>@<h4>II</h4>@",
            "## Prologue|# BOOK I. Sea|## I|## II|# BOOK II. Land|## I|## II",
        ),
        (
            "<h1>Part One</h1><h2>Ebb</h2>@<h2>Neap</h2>@"
            "<h1>Part Two</h1><h2>Bar</h2>@<h2>Bay</h2>@",
            "# Part One|## Ebb|## Neap|# Part Two|## Bar|## Bay",
        ),
        (
            "<h2>Part I</h2><h2>Ebb</h2>@<h2>Neap</h2>@<h2>Part II</h2><h2>Bar</h2>@",
            "# Part I|## Ebb|## Neap|# Part II|## Bar",
        ),
        (
            "<h1>Tides</h1><h2>by Roe</h2><h3>Ebb</h3>@<h3>Bar</h3>@",
            "### Tides|### by Roe|## Ebb|## Bar",
        ),
        ("<h2>Book I</h2>@<h2>Book II</h2>@", "## Book I|## Book II"),
        (
            "<h2>Ebb</h2><h3>I.</h3>@<h3>II.</h3>@<h2>Bar</h2>@@<h2>Bay</h2>@",
            "## Ebb|### I.|### II.|## Bar|## Bay",
        ),
        (
            '<h2><span class="caption">A pier</span><br>CHAPTER I.</h2>@'
            '<h2><img alt="Chapter II"></h2>@',
            "## CHAPTER I.|## Chapter II",
        ),
    ],
)
def test_headings(read, headings, prose, html, expected):
    assert headings(read(html.replace("@", prose))) == expected.split("|")


WORDS = st.text("abé<&’", min_size=1).map(lambda word: f" {escape(word)}x ")
TAGS = st.sampled_from(
    ["p", "div", "i", "h1", "h2", "h3", "pre", "li", "td", "blockquote", "span", "section"]
)
TREES = st.recursive(
    WORDS | st.just("<br>"),
    lambda inner: st.builds(lambda t, kids: f"<{t}>{''.join(kids)}</{t}>", TAGS, st.lists(inner)),
)


@given(TREES)
def test_no_word_is_lost_or_split(read, tree):
    words = [word for word in read(f"<p>x</p>{tree}").split() if word.strip("#")]
    assert len(words) == 1 + tree.count("x ")
    assert all(word.rstrip(".").endswith("x") for word in words)
