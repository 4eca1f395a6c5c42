import json

import pytest

import spacy_litkit as litkit
from spacy_litkit.classify import read_examples

ROWS = [["A café, “dear”", "pos"], ['"No"; never', "neg"]]
CSV = 'text,label\n"A café, “dear”",pos\n"""No""; never",neg\n'
JSONL = "".join(json.dumps({"Text": text, "label": label}) + "\n\n" for text, label in ROWS)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def rows(path, **columns):
    return read_examples(path, **columns).drop(columns="source").to_numpy().tolist()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV),
        ("a.csv", CSV.replace("\n", "\r\n").encode("cp1252")),
        ("a.CSV", CSV.encode("utf-8-sig")),
        ("a.csv", 'Reviews;\n;\nLabel ;TEXT\npos;A café, “dear”\n;\nneg;"""No""; never"'),
        ("a.txt", 'text\tlabel\nA café, “dear”\tpos\n"""No""; never"\tneg'.encode("utf-16")),
        ("a.tsv", 'text\tlabel\nA café, “dear”\tpos\n"No"; never\tneg'),
        ("a.jsonl", JSONL),
        ("a.txt", JSONL),
        ("a.json", json.dumps([{"text": text, "label": label} for text, label in ROWS], indent=1)),
    ],
)
def test_every_form_of_a_file_gives_the_same_rows(tmp_path, name, content):
    assert rows(write(tmp_path, {name: content})) == ROWS


def test_named_columns_and_words_that_look_like_nulls(tmp_path):
    path = write(tmp_path, {"a.csv": "Book,Line,Stars\nx,null,NA\ny,None,05\n"})
    assert rows(path, text="line", label="Stars", group="book") == [
        ["null", "NA", "x"],
        ["None", "05", "y"],
    ]


def test_labels_that_differ_in_case_are_one_class(tmp_path):
    path = write(tmp_path, {"a.csv": "text,label\na,Pos\nb,pos\nc,pos\n"})
    with pytest.warns(litkit.LitkitWarning, match="'Pos' is read as 'pos'"):
        assert set(read_examples(path)["label"]) == {"pos"}


def test_a_folder_for_each_label(tmp_path):
    files = {"neg/1.txt": "a", "pos/book/1.txt": "b", "pos/book/2.txt": "c", "README": "d"}
    write(tmp_path, {**files, "pos/.DS_Store": b"\0", "pos/Thumbs.db": b"\0"})
    with pytest.warns(litkit.LitkitWarning, match="README"):
        assert rows(tmp_path, group="group") == [
            ["a", "neg", "neg/1.txt"],
            ["b", "pos", "book"],
            ["c", "pos", "book"],
        ]
    assert len(read_examples(tmp_path, label=None)) == 4


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "The file is empty"),
        ("a.csv", "text,label\n", "no examples"),
        ("a.csv", "Title\nreview;label\na;b", "no column 'text'. .* 'review', 'label'"),
        ("a.csv", "text,label\na,x\n ,y\n,z", "'text' is empty in line 3, line 4"),
        ("a.csv", "text,label\na,x\nb\n", "'label' is empty in line 3"),
        ("a.xlsx", b"PK\3\4", "Save the sheet as CSV"),
        ("a.jsonl", '{"text": "a"}', "no column 'label'"),
        ("a.jsonl", '{"text": "a", "label": 0}\n{"text": "b"}', "'label' is empty in line 2"),
        ("a.jsonl", '{"text": "a", "label": ["x"]}', "several values in line 1"),
        ("a.jsonl", '{"text": "a", "label": 0}\n{"te', "Line 2 is not a JSON object"),
        ("pos/a.txt", "", "a.txt is empty"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, name, content, cause):
    write(tmp_path, {name: content})
    with pytest.raises(litkit.LitkitError, match=cause):
        read_examples(tmp_path if "/" in name else tmp_path / name)


def test_a_whole_number_is_one_label_however_it_is_written(tmp_path):
    file = write(tmp_path, {"a.csv": "text,label\na,1\nb,1.0\nc,1\nd,10\ne,1.01\n"})
    with pytest.warns(litkit.LitkitWarning, match="is read as '1'"):
        assert list(read_examples(file).label) == ["1", "1", "1", "10", "1.01"]


def test_half_an_emoji_is_replaced(tmp_path):
    file = write(tmp_path, {"a.jsonl": json.dumps({"text": "a\ud83d", "label": "b\ud83d"})})
    assert rows(file) == [["a?", "b?"]]
