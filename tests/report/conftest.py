import pytest

import spacy_litkit as litkit


@pytest.fixture
def open_report(browser, tmp_path):
    """Open a Doc's report from disk. A console message, an alert or a request fails the test."""
    faults, context = [], browser.new_context()

    def open_report(doc, view="overview", width=1200):
        file = tmp_path / f"report-{len(context.pages)}.html"
        litkit.save_report(doc, file)
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 900})
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda fault: faults.append(fault))
        page.on("request", lambda sent: sent.url.startswith(file.as_uri()) or faults.append(sent))
        page.goto(f"{file.as_uri()}#view={view}")
        return page

    yield open_report
    context.close()
    assert not faults
