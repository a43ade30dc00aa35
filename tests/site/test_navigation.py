"""The links from one chapter to the next."""

import lxml.html
import pytest

from tests.site.tiny import build, edit, write_project


@pytest.mark.slow
def test_a_players_next_link_skips_the_gms_chapters(tmp_path):
    project = write_project(tmp_path)
    edit(project / "mkdocs.yml", "moths/gear.md, moths/plot.md", "moths/plot.md, moths/gear.md")
    assert not build(project, "--no-pdf")
    page = lxml.html.parse(project / "site/moths/index.html").getroot()
    links = [(link.get("class"), link.get("href")) for link in page.find_class("turn-next")]
    assert links == [("turn-next gm-only", "plot/"), ("turn-next players-only", "gear/")]
