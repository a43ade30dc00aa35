"""The book's cover and chapter art on the site."""

import re
from base64 import b64encode

import pytest
from PIL import Image

from tests.site.tiny import build, contents, write_project

SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'


@pytest.fixture
def templates(tmp_path):
    folder = write_project(tmp_path) / "data/moths/templates"
    folder.mkdir()
    return folder


def banner_of(site, page):
    [address] = re.findall(r"background-image: url\((.*?)\)", (site / page / "index.html").read_text())
    return (site / page / address).read_text()


def cover_of(site):
    [address] = re.findall(r'--cover-art: url\("(.*?)"\)', (site / "assets/site.css").read_text())
    return site / "assets" / address


def test_a_chapter_has_its_numbers_banner_and_players_get_none_of_the_gms(tmp_path, templates):
    Image.new("RGB", (4, 4), "red").save(templates / "villain.png")
    villain = b64encode((templates / "villain.png").read_bytes()).decode()
    drawing = '<title>{{ number }}</title>{% if number == 3 %}<image href="villain.png"/>{% endif %}'
    (templates / "banner.svg").write_text(SVG.format(drawing))
    (templates / "cover.svg").write_text(SVG.format("<title>{{ 'back' if back else color }}</title>"))
    site = tmp_path / "site"

    assert build(tmp_path, "--no-pdf") == 0
    assert "<title>2</title>" in banner_of(site, "moths/gear")
    assert villain in banner_of(site, "moths/plot")
    assert "<title>#155e75</title>" in cover_of(site).read_text()

    assert build(tmp_path, "--no-pdf", "--edition", "player") == 0
    assert "<title>2</title>" in banner_of(site, "moths/gear")
    assert [name for name, content in contents(site).items() if "villain" in name or villain.encode() in content] == []


def test_a_plain_cover_is_scaled_for_the_screen(tmp_path, templates):
    Image.new("RGB", (2400, 3300), "teal").save(templates / "Cover.jpg")
    assert build(tmp_path, "--no-pdf") == 0
    assert Image.open(cover_of(tmp_path / "site")).size == (800, 1100)


def test_a_drawing_cannot_show_a_file_from_elsewhere(tmp_path, templates, capsys):
    (templates / "cover.svg").write_text(SVG.format('<image href="../game.yaml"/>'))
    assert build(tmp_path, "--no-pdf") != 0
    assert 'cover.svg:1: This picture cannot be drawn: "../game.yaml": it is outside' in capsys.readouterr().err
