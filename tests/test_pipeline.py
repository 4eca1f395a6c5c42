import pytest
import spacy

import spacy_litkit as litkit


def test_settings_override_the_config():
    nlp = litkit.load(settings={"litkit_cooccurrence": {"unit": "sentence"}})
    assert litkit.network(nlp(litkit.sample())).graph["unit"] == "sentence"


def test_a_config_file_loads(nlp, tmp_path):
    nlp.config.to_disk(tmp_path / "mine.cfg")
    assert litkit.load(tmp_path / "mine.cfg").pipe_names == nlp.pipe_names


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"config": "nowhere.cfg"}, "default, en_core_web_sm"),
        ({"settings": {"vader": {"mend": False}}}, "no component vader"),
        ({"settings": {"litkit_vader": {"mended": False}}}, "mended"),
        ({"settings": {"litkit_cooccurrence": {"window": "wide"}}}, "window"),
    ],
)
def test_bad_settings_are_named(arguments, message):
    with pytest.raises(litkit.LitkitError, match=message):
        litkit.load(**arguments)


def test_a_file_that_is_no_config_is_named(tmp_path):
    (tmp_path / "notes.cfg").write_text("Just some notes.")
    with pytest.raises(litkit.LitkitError, match=r"notes\.cfg"):
        litkit.load(tmp_path / "notes.cfg")


def test_overview(nlp):
    facts = litkit.overview(nlp(litkit.sample()))
    assert (facts.title, facts.chapters, facts.characters) == ("The Keeper of Harrow Light", 4, 5)
    assert 0.3 < facts.speech_share < 0.5


def test_a_setting_may_hold_a_dollar_sign(tmp_path):
    settings = {"litkit_chapters": {"pattern": r"^CHAPTER I+\.$"}}
    litkit.load(settings=settings).to_disk(tmp_path)
    assert len(spacy.load(tmp_path)(litkit.sample()).spans["chapters"]) == 3


@pytest.mark.parametrize("function", [litkit.overview, litkit.metadata])
def test_a_span_is_refused_where_a_book_is_needed(story, function):
    with pytest.raises(litkit.LitkitError, match="whole Doc"):
        function(story[:9])
