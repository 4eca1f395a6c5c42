"""The report, as a reader uses it."""

import re
from itertools import combinations

import pytest
import spacy
from playwright.sync_api import expect

import spacy_litkit as litkit

VIEWS = ("overview", "cast", "network", "arc", "words", "reader")
MARKUP = "</script><script><img src=x onerror=alert(1)>"
VISIT = """async (view) => {
  const until = async (done) => {
    for (const end = Date.now() + 30_000; !done(); await new Promise(requestAnimationFrame))
      if (Date.now() > end) throw Error(`${view} was not drawn`);
  };
  document.querySelector(`.bar a[href$=${view}]`).click();
  await until(() => document.getElementById(view).checkVisibility());
  for (const chart of document.querySelectorAll(`#${view} .chart`)) {
    chart.scrollIntoView({ block: "center" });
    await until(() => chart.matches(".drawn") || !chart.checkVisibility());
  }
}"""
# Follow the first counts of each column of each table, and read the count of what each opens.
FOLLOW_COUNTS = """async () => {
  const counts = [];
  for (const link of document.querySelectorAll('section a[href^="#show"]')) {
    const figure = link.closest("#ties tr")?.lastChild.textContent ?? link.textContent;
    if (!/^[\\d,]+$/.test(figure) || link.closest("tr")?.rowIndex > 4) continue;
    link.click();
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    const opened = document.querySelector("#passages .note").textContent;
    counts.push([link.hash, figure, opened.split(" ")[0]]);
  }
  return counts;
}"""


def visit(page, *views):
    """Go to each section, and draw all its charts."""
    for view in views:
        page.evaluate(VISIT, view)


def count_opened(page):
    expect(page.locator("#passages")).to_be_visible()
    return int(page.inner_text("#passages .note").split()[0].replace(",", ""))


def search(page, query):
    page.fill("#search input", query)
    page.keyboard.press("Enter")


def plain(text):
    return re.sub(r"[\W_]", "", text)


def test_every_section_fits_a_phone(open_report, story):
    page = open_report(story, width=360)
    for view in VIEWS:
        visit(page, view)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), view
    visit(page, "words")
    words = page.locator("#phone-cloud text")
    assert min(words.evaluate_all("all => all.map(w => w.getBoundingClientRect().height)")) >= 12
    words.first.click()
    assert count_opened(page) == litkit.frequencies(story)["count"][0]


def test_every_count_opens_that_many_passages(open_report, alice):
    counts = open_report(alice).evaluate(FOLLOW_COUNTS)
    assert len(counts) > 30
    assert any("show=ties" in link for link, *_ in counts)
    assert [row for row in counts if row[1] != row[2]] == []


def test_a_saved_doc_shows_what_made_it(open_report, tmp_path):
    nlp = litkit.load(settings={"litkit_cooccurrence": {"unit": "sentence"}})
    litkit.save_doc(nlp(litkit.sample()), tmp_path / "book.spacy")
    page = open_report(litkit.load_doc(tmp_path / "book.spacy"))
    expect(page.locator(".settings")).to_contain_text("unit = sentence")


def test_an_edge_opens_its_passages_and_leads_into_the_reader(open_report, story):
    page = open_report(story)
    visit(page, "network")
    heaviest = page.locator("#graph .pickable_ties_marks line").last.bounding_box()
    page.mouse.click(heaviest["x"] + heaviest["width"] / 2, heaviest["y"] + heaviest["height"] / 2)
    opened = count_opened(page)
    passages = litkit.edge_passages(story, *page.inner_text("#passages h2").split(" and "))
    assert opened == len(passages) == litkit.table(story, "edges").weight.max()
    page.click("#passages .place")
    expect(page.locator("#reader mark")).to_be_in_viewport()
    assert plain(page.text_content("#reader mark")) == plain(passages.text[0])
    page.go_back()
    assert count_opened(page) == opened


def test_the_network_follows_the_range_by_keyboard(open_report, story):
    page = open_report(story)
    visit(page, "network")
    page.press("[name=last]", "ArrowLeft")
    page.press("[name=first]", "ArrowRight")
    page.press("[name=first]", "ArrowRight")
    graph = litkit.network(litkit.select(story, chapter=3))
    expect(page.locator("#graph .pickable_ties_marks line")).to_have_count(len(graph.edges))
    page.press("#ties a", "Enter")
    assert count_opened(page) == max(weight for *_, weight in graph.edges(data="weight"))
    page.keyboard.press("Escape")
    expect(page.locator("#ties a").first).to_be_focused()


def test_a_cast_of_a_hundred_is_readable(open_report, great_expectations, tmp_path):
    page = open_report(great_expectations)
    assert (tmp_path / "report-0.html").stat().st_size < 6_000_000
    visit(page, "network")
    labels = page.locator("#graph .mark-text").last.locator("text")
    boxes = labels.evaluate_all("all => all.map(label => label.getBoundingClientRect().toJSON())")
    assert len(boxes) > 50
    once = litkit.table(great_expectations, "characters").query("mentions == 1").character
    assert set(once).isdisjoint(labels.all_text_contents())
    for a, b in combinations(boxes, 2):
        across = a["left"] < b["right"] and b["left"] < a["right"]
        assert not (across and a["top"] < b["bottom"] and b["top"] < a["bottom"])
    drawn = page.locator("#graph .pickable_ties_marks line").count()
    assert drawn < len(litkit.table(great_expectations, "edges")) / 2


def test_a_point_of_the_arc_opens_its_text(open_report, story):
    page = open_report(story)
    visit(page, "arc")
    page.locator("#curve .pickable_marks path").last.click()
    last = litkit.sentence_sentiment(story).text.iloc[-1]
    expect(page.locator("#passages mark")).to_be_visible()
    assert plain(page.inner_text("#passages mark")) == plain(last)


@pytest.mark.parametrize(
    ("view", "figures"),
    [("words", "cloud frequencies tags cumulative funnel"), ("arc", "histogram")],
)
def test_marks_open_by_keyboard(open_report, story, view, figures):
    page = open_report(story)
    visit(page, view)
    for figure in figures.split():
        page.press(f"#{figure} .chart", "ArrowRight")
        shown = page.locator("#tooltip b").all_inner_texts()
        page.keyboard.press("Enter")
        assert f"{count_opened(page):,}" in shown, figure
        page.keyboard.press("Escape")
        page.wait_for_url(f"**#view={view}")


def test_each_stage_of_the_funnel_opens_its_tokens(open_report, story):
    page = open_report(story)
    for step, tokens in enumerate(litkit.funnel(story).tokens):
        page.goto(f"{page.url.partition('#')[0]}#show=stage&label={step}&step={step}")
        expect(page.locator("#passages h2")).to_have_text(str(step))
        assert count_opened(page) == tokens


def test_the_reader_holds_each_chapter_with_its_speakers(open_report, story):
    page = open_report(story, "reader&chapter=3")
    quotes = litkit.table(story, "quotes").query("chapter == 3")
    speakers = page.locator("article .speech").evaluate_all("all => all.map(q => q.title)")
    expected = (quotes.speaker + quotes.confidence.lt(0.75).map({True: "?", False: ""})).fillna(
        "Unknown"
    )
    assert speakers == expected.tolist()
    page.uncheck("#marks")
    shown = page.inner_text("article")
    assert plain(shown) == plain(story.spans["chapters"][2].text)
    assert not {'"', "'"} & set(shown)


def test_search_agrees_with_the_concordance(open_report, story):
    page = open_report(story)
    search(page, "the LAMP")
    assert count_opened(page) == len(litkit.concordance(story, "the lamp")) > 0


def test_a_books_markup_stays_text(open_report, tmp_path):
    name = "Ann <b onclick=alert(1)> & Co"
    (tmp_path / "cast.csv").write_text(f"character,aliases\n{name},Ann\nconstructor,Bob\n")
    nlp = litkit.load(settings={"litkit_characters": {"cast": tmp_path / "cast.csv"}})
    lines = f'"I love {MARKUP}," said Ann to Bob. 🙂🙂 The constructor lamp (a+b) was lit.\n\n'
    header = f"Title: {MARKUP}\n\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\n\n"
    page = open_report(nlp(f"{header}{lines * 3}*** END OF THE PROJECT GUTENBERG EBOOK X ***\n"))
    expect(page.locator("h1")).to_have_text(MARKUP)
    visit(page, *VIEWS)
    expect(page.locator("article")).to_contain_text(MARKUP)
    assert page.locator("article .mention").all_inner_texts() == ["Ann", "Bob", "constructor"] * 3
    visit(page, "network")
    page.locator("#graph .pickable_people_marks [aria-label*=Ann]").hover()
    expect(page.locator("#tooltip")).to_contain_text(name)
    visit(page, "words")
    page.locator("#cloud text", has_text="constructor").click()
    assert count_opened(page) == 3
    page.keyboard.press("Escape")
    search(page, "(a+b)")
    assert count_opened(page) == 3
    assert page.locator("img, b[onclick]").count() == 0


def test_a_name_with_a_control_character_opens_its_passages(open_report, tmp_path):
    (tmp_path / "cast.csv").write_text("character,aliases\nA\x1bnn,Ann\nBob,Bob\n")
    nlp = litkit.load(settings={"litkit_characters": {"cast": tmp_path / "cast.csv"}})
    page = open_report(nlp('"Come," said Ann to Bob.\n\n' * 3))
    assert {figure == opened for _, figure, opened in page.evaluate(FOLLOW_COUNTS)} == {True}
    page.keyboard.press("Escape")
    visit(page, "cast")
    page.locator("#dialogue .pickable_marks path").click()
    assert count_opened(page) == 3


@pytest.mark.parametrize("text", ["", "The", "Rain fell. It was cold."])
def test_a_slight_text_gives_a_sensible_page(open_report, nlp, text):
    page = open_report(nlp(text))
    visit(page, *VIEWS)
    expect(page.locator("#cast")).to_contain_text("No characters were found")
    assert page.inner_text("article").strip() == text


def test_a_doc_that_litkit_never_saw_names_what_it_lacks(open_report):
    page = open_report(spacy.blank("en")(litkit.sample()))
    visit(page, *VIEWS)
    expect(page.locator("#arc")).to_contain_text("litkit_vader")
    expect(page.locator("#cloud")).to_contain_text("lamp")


def test_a_second_scorer_is_compared(open_report):
    nlp = litkit.load(exclude=["litkit_speakers", "litkit_chapters"])
    nlp.add_pipe("litkit_textblob")
    page = open_report(nlp(litkit.sample()))
    visit(page, "reader", "network", "arc")
    expect(page.locator("#arc")).to_contain_text("Subjectivity")
