"""A pack runs no code, and reads no file outside itself."""

import io
from base64 import b64encode
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from rulewright import book
from rulewright.pages import publish
from rulewright.problems import SourceError
from rulewright.site import runner
from rulewright.site.request import SiteRequest
from rulewright.source import load
from rulewright.source.lookup import game_data
from tests.scratch import Scratch

COPIES_OF_COPIES = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(10))
POSTSCRIPT = b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 50 50\n%%EndComments\nshowpage\n%%EOF\n"


def png(width=77):
    content = io.BytesIO()
    Image.new("RGB", (width, 40), "red").save(content, "PNG")
    return content.getvalue()


def svg(inside="", before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50">{inside}</svg>'


def embedded(content):
    return f'<image href="data:image/png;base64,{b64encode(content).decode()}"/>'


@pytest.fixture
def tiny(tmp_path):
    project = Scratch.tiny(tmp_path / "project")
    project.chapter('# Rules\n\n{{ entries("weapon") }}\n\n[[gm]]\n![The lair](lair.png)\n[[end]]\n')
    project.write("docs/tiny/lair.png", png())
    project.write("outside/canary.png", png())
    project.write("outside/canary.yaml", "skill: {canary: {name: Canary}}")
    return project


def pack_showing(project, picture):
    return project.write("pack/a.yaml", f"weapon:\n  axe: {{name: Axe, damage: 1, picture: '{picture}'}}\n").parent


@pytest.mark.parametrize(
    "picture", ["lair.png", "../docs/tiny/lair.png", "../outside/canary.png", "{root}/outside/canary.png", "link.png"]
)
def test_a_pack_cannot_show_a_picture_from_outside_itself(tiny, picture):
    pack = pack_showing(tiny, picture.format(root=tiny.root))
    (pack / "link.png").symlink_to(tiny.root / "outside/canary.png")
    [problem] = tiny.problems(pack)
    assert problem.startswith("pack/a.yaml:2: axe.picture: There is no picture") and "in the pack pack/" in problem


def test_a_pack_of_one_file_cannot_give_an_entry_the_gms_picture(tiny):
    [problem] = tiny.problems(tiny.write("one.yaml", "change:\n  gun: {picture: lair.png}\n"))
    assert problem.startswith("one.yaml:2: gun.picture: A pack shows only its own pictures.")


def test_an_entry_that_a_pack_changes_keeps_its_picture(tiny):
    tiny.replace("data/tiny/entries.yaml", "damage: 4", "damage: 4, picture: lair.png")
    pack = tiny.write("one.yaml", "change:\n  gun: {damage: 5}\n")
    assert tiny.publish(pack).pictures["tiny"] == {"gun": "tiny/lair.png"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (svg("<script>run()</script>"), "<script>"),
        (svg('<rect onclick="run()"/>'), '"onclick"'),
        (svg('<a href="javascript:run()"><rect/></a>'), "javascript:"),
        (svg('<a><set attributeName="href" to="javascript:run()"/></a>'), "<set>"),
        (svg("<foreignObject/>"), "<foreignObject>"),
        (svg('<iframe xmlns="http://www.w3.org/1999/xhtml" srcdoc="text"/>'), "<iframe>"),
        (svg('<image href="../../../tiny/lair.png"/>'), "lair.png"),
        (svg('<use xmlns:x="http://www.w3.org/1999/xlink" x:href="other.svg#a"/>'), "other.svg"),
        (svg('<rect fill="URL( other.svg#a)"/>'), "other.svg"),
        (svg(r'<rect style="fill: \75rl(other.svg)"/>'), "other.svg"),
        (svg('<style>@im<!-- -->port "other.css";</style>'), "a style"),
        (svg("<text>&x;</text>", '<!DOCTYPE svg [<!ENTITY x SYSTEM "canary.txt">]>'), "entities"),
        (svg("", '<!DOCTYPE svg SYSTEM ">" [<!ATTLIST svg onload CDATA "run()">]>'), "declarations"),
        (svg("", '<?xml-stylesheet href="other.xsl"?>'), "xml-stylesheet"),
        (svg(embedded(svg("<script/>").encode())), "none of: PNG"),
        (svg(embedded(POSTSCRIPT)), "none of: PNG"),
        ("<svg", "not valid SVG"),
        (svg(COPIES_OF_COPIES), "over 200,000 shapes"),
        (svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
    ],
)
def test_a_packs_svg_may_only_draw(tiny, content, cause):
    tiny.write("pack/axe.svg", content)
    [problem] = tiny.problems(pack_showing(tiny, "axe.svg"))
    assert '"axe.svg" cannot be used' in problem and cause in problem


def test_an_svg_as_an_editor_saves_it_is_taken(tiny):
    before = '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd"><!-- Drawn -->'
    inside = r"""<style>.a { fill: url("#b") }</style><g xmlns:e="editor" e:file="C:\art"><use href="#b"/></g>"""
    tiny.write("pack/axe.svg", svg(inside + embedded(png()), before))
    assert tiny.problems(pack_showing(tiny, "axe.svg")) == []


@pytest.mark.parametrize("content", [POSTSCRIPT, svg("<script/>")])
def test_a_picture_is_judged_by_its_content_and_not_by_its_name(tiny, content):
    tiny.write("pack/axe.png", content)
    [problem] = tiny.problems(pack_showing(tiny, "axe.png"))
    assert "none of: PNG" in problem


@pytest.mark.slow
def test_a_packs_picture_reaches_the_site_and_the_book_and_its_other_files_do_not(tiny):
    tiny.write("pack/art/axe.png", png(33))
    tiny.write("pack/art/unused.svg", svg("<script/>"))
    library = load(tiny.root, [pack_showing(tiny, "axe.png")], "player")
    site = tiny.root / "site"
    runner.build(SiteRequest(publish(library)), site)
    assert [path.name for path in (site / "assets/homebrew").rglob("*.*")] == ["axe.png"]
    assert 'src="../../assets/homebrew/1/art/axe.png"' in (site / "tiny/rules/index.html").read_text()
    (pdf,) = book.make(library, [book.PdfRequest("tiny", edition="player", chapter="rules")], cores=1)
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        streams = [each for each in opened.objects if isinstance(each, pikepdf.Stream)]
        assert [int(each.Width) for each in streams if each.get("/Subtype") == "/Image"] == [33]


@pytest.mark.parametrize(
    "key", ["rules: ./rules", "kinds: {a: {}}", "rolls: {a: {}}", "INHERIT: ../outside/canary.yaml"]
)
def test_a_pack_declares_nothing(tiny, key):
    tiny.write("pack/rules/__init__.py", "raise SystemExit")
    [problem] = tiny.problems(tiny.write("pack/a.yaml", key).parent)
    assert "There is no kind called" in problem


def test_no_link_out_of_a_pack_is_read_even_for_a_caches_key(tiny, monkeypatch):
    pack = tiny.write("pack/a.yaml", "skill: {running: {name: Running}}").parent
    (pack / "more").symlink_to(tiny.root / "outside")
    (pack / "b.yaml").symlink_to(tiny.root / "outside/canary.yaml")
    opened = []
    read_text = Path.read_text
    monkeypatch.setattr(Path, "read_text", lambda path, **how: opened.append(path.resolve()) or read_text(path, **how))
    with pytest.raises(SourceError) as refusal:
        game_data(tiny.root, [pack], "tiny")
    assert [problem.place.file for problem in refusal.value.problems] == ["pack/b.yaml", "pack/more"]
    assert "a.yaml" in [path.name for path in opened]
    assert not [path for path in opened if "outside" in path.parts]


def test_a_formula_in_a_cell_is_text(tiny):
    pack = tiny.write("weapons.csv", "name,damage,note\nAxe,1,=1+1\n")
    assert tiny.game(pack).entries["axe"].fields["note"] == "=1+1"


def test_a_name_of_many_colons_is_only_unknown(tiny):
    [problem] = tiny.problems(tiny.write("one.yaml", f'remove: ["{":" * 5000}"]'))
    assert "No entry is called" in problem
    assert tiny.game().find(":" * 5000) is None
