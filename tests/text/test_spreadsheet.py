import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from spacy_litkit.text.spreadsheet import read_rows

cells = st.text('ab ,;|\t"\n', max_size=8).map(str.strip).filter(bool)


def values(text, columns=("text", "label")):
    return [list(row.cells.values()) for row in read_rows(text, columns)]


@given(st.lists(st.lists(cells, min_size=2, max_size=2), max_size=5), st.sampled_from(",;\t|"))
def test_whatever_a_spreadsheet_writes_is_read_back(rows, separator):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, lineterminator="\n")
    writer.writerows([["A title", ""], [], ["Text", "LABEL"], *rows, ["", ""]])
    assert values(file.getvalue()) == rows


def test_a_row_knows_its_line():
    rows = read_rows('sep=,\ntext,label\n"a\nb",x\n\ntext,label\nc,y', ["text"])
    assert [row.line for row in rows] == [3, 7]


def test_no_header():
    assert read_rows("a,b\nc,d", ["text"]) is None


def test_one_column_has_no_separator():
    assert values('text\nyes, sir\n"no, sir"', ["text"]) == [["yes, sir"], ["no, sir"]]


def test_quotation_marks_join_no_rows_of_a_plain_tab_separated_file():
    assert values('text\tlabel\n"Come in\tx\nand sit."\ty') == [
        ['"Come in', "x"],
        ['and sit."', "y"],
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('label,text\nx,"Come in\ny,and sit\n', "Line 2 has a stray quotation mark"),
        ("text,label\nyes, sir,x", "Line 2 has more cells"),
        ("text,label,Text\na,b,c", "'text' twice"),
    ],
)
def test_an_ambiguous_file_is_refused(text, cause):
    with pytest.raises(litkit.LitkitError, match=cause):
        values(text)
