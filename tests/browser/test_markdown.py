"""What a chapter's Markdown does in a browser: tabs, and tables that roll."""

from playwright.sync_api import expect

from tests.site.tiny import build
from tests.support import serving

CHAPTER = """
# Rules

[To the night](#owls)

=== "Day"

    Larks sing.

=== "Night"

    ## Owls

## Weather

| d4 | Sky |
|---|---|
| 1–2 | Drizzle |
| 3–4 | Drizzle and wind |
"""


def test_tabs_switch_and_a_markdown_table_rolls(tiny, browser):
    tiny.chapter(CHAPTER)
    assert build(tiny.root, "--no-pdf") == 0
    with serving(tiny.root / "site") as url, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{url}tiny/rules/")
        owls, larks = page.locator("#owls"), page.get_by_text("Larks sing.")
        expect(owls).to_be_hidden()
        page.get_by_role("link", name="To the night").click()
        expect(owls).to_be_visible()
        page.get_by_role("tab", name="Night").press("ArrowLeft")
        expect(larks).to_be_visible()
        expect(owls).to_be_hidden()
        page.get_by_role("button", name="d4").click()
        expect(page.locator(".rw").get_by_text("Drizzle").first).to_be_visible(timeout=30_000)
