import csv
import io
import sys

import pandas as pd
import pytest

from spacy_litkit.cli.printing import Format, print_table

PROSE = "It was a dark and stormy night, and the rain fell in torrents on the roofs. " * 3


@pytest.fixture
def printed(capsys, monkeypatch):
    """What a table looks like on a terminal of some width, or in a pipe."""

    def printed(columns, width=None, format=Format.table):
        monkeypatch.setenv("COLUMNS", str(width or 40))
        monkeypatch.setattr(sys.stdout, "isatty", lambda: width is not None)
        print_table(pd.DataFrame(columns), format)
        return capsys.readouterr().out

    return printed


def test_columns_line_up(printed):
    table = {
        "name": ["Ann", "李明", None],
        "share": [10.5, -0.0001, None],
        "as": [["a", "b"], [], []],
    }
    assert printed(table).splitlines() == [
        "name   share  as",
        "Ann   10.500  a, b",
        "李明   0.000",
        "",
    ]


def test_a_pipe_gets_one_whole_line_for_each_row(printed):
    _, long, short = printed({"text": [PROSE, "No."], "words": [48, 1]}).splitlines()
    assert PROSE in long
    assert len(short) < 100


@pytest.mark.parametrize("width", [30, 60, 80, 200, 400])
def test_a_terminal_gets_every_word_and_number_whole(printed, width):
    numbers = {f"column_{letter}": [1234567] for letter in "abcde"}
    shown = printed({"text": [PROSE], **numbers}, width)
    assert max(map(len, shown.splitlines())) <= width
    assert shown.split().count("torrents") == 3
    assert shown.split().count("1234567") == 5


def test_no_line_end_in_a_cell_starts_a_row_or_a_formula(printed):
    shown = printed({"text": ["a\r=1+1", "\r\n=1+1"]}, format=Format.csv)
    assert list(csv.reader(io.StringIO(shown))) == [["text"], ["a\n=1+1"], ["'\n=1+1"]]


def test_an_empty_table_keeps_its_header(printed):
    assert printed({"term": [], "count": []}, 80).split() == ["term", "count"]


@pytest.mark.parametrize("format", Format)
def test_a_book_cannot_drive_the_terminal(printed, format):
    shown = printed({"te\x1bxt": ["\x1b[2J\x9b[red]"]}, 80, format)
    assert "[red]" in shown
    assert shown.replace("\n", "").isprintable()
