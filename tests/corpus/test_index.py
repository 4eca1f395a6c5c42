import pytest
from bs4 import BeautifulSoup

import spacy_litkit as litkit


def test_the_page_links_reports_names_failures_and_keeps_text_as_text(run, write, tmp_path):
    book = write(tmp_path / "in/a #1.txt", 1)
    book.write_text(book.read_text().replace("Story 1", "</script><b>Bold</b>"))
    write(tmp_path / "in/b.txt", 2)
    (tmp_path / "in/scan.txt").write_bytes(b"%PDF-1.7")
    out = tmp_path / "out"
    with pytest.warns(litkit.LitkitWarning, match="scan failed"):
        run(tmp_path / "in", out)
        assert not (out / "reports").exists()
        assert len(run(tmp_path / "in", out, reports=True, index=True).analysed) == 2
    html = (out / "index.html").read_text("utf-8")
    page = BeautifulSoup(html, "lxml")
    links = page.select("#books a")
    assert [link.text for link in links] == ["</script><b>Bold</b>", "Story 2"]
    assert all((out / link["href"]).is_file() for link in links)
    assert "scan.txt is a PDF" in page.select_one("#others").text
    assert not page.select("b") and tmp_path.name not in html


def test_the_page_draws_sorts_and_filters(library, browser):
    page = browser.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((library / "index.html").as_uri())
    for chart in page.locator(".chart").all():
        chart.scroll_into_view_if_needed()
        chart.locator("svg").wait_for()
    assert page.locator(".chart svg").count() == 3
    page.get_by_role("button", name="Words").click()
    longest = litkit.corpus.books(library).sort_values("words").words.iloc[-1]
    assert page.locator("#books td.numeric").first.inner_text() == f"{longest:,}"
    page.fill("#filter", "ben st")
    assert page.locator("#books tbody tr:visible").count() == 3
    assert not errors
