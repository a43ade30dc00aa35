"""What a second build repeats, and that it always gives what a first build would."""

import shutil

from rulewright import book
from rulewright.book.building import layout_cache, schedule
from rulewright.source import load
from tests.book.reading import Printed, letters, printed
from tests.scratch import Scratch


def test_with_nothing_changed_nothing_is_laid_out(tiny, layouts):
    first = printed(tiny)
    assert "docs/tiny/index.md" in layouts
    layouts.clear()
    assert printed(tiny).data == first.data
    assert layouts == []


def test_after_one_entry_changes_only_its_chapter_is_laid_out(tiny, layouts):
    tiny.chapter('# Rules\n\nFire the [[gun]].\n\n{{ entries("skill") }}\n')
    printed(tiny)
    layouts.clear()
    tiny.replace("data/tiny/entries.yaml", "damage: 4", "damage: 77")
    assert "77 dice" in printed(tiny).text()
    assert layouts == ["docs/tiny/index.md"]


def test_a_kept_chapter_gets_new_page_numbers_and_the_bytes_of_a_first_build(tiny, layouts, tmp_path, monkeypatch):
    tiny.chapter('# Rules { .new-page }\n\nUse [[Shooting]].\n\n{{ entries("skill") }}\n')
    tiny.write("docs/tiny/a.md", "# Early { .new-page }\n\nText.\n")
    assert "Shooting p.6" in printed(tiny).text(4)
    tiny.replace("docs/tiny/a.md", "Text.", "Text.\n\n## More { .new-page }\n\nText.")
    layouts.clear()
    again = printed(tiny)
    assert "Shooting p.7" in again.text(4)
    assert "docs/tiny/rules.md" not in layouts

    # Elsewhere, with no cache, and on two cores.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "other-cache"))
    moved = Scratch(shutil.copytree(tiny.root, tmp_path / "moved"))
    monkeypatch.setattr(schedule, "WORTH_WORKERS", 0)
    steps = []
    orders = [book.PdfRequest("tiny"), book.PdfRequest("tiny", chapter="rules")]
    fresh, _ = book.make(load(moved.root), orders, lambda done, total, _: steps.append((done, total)), cores=2)
    assert fresh == again.data
    assert steps == [(done, len(steps)) for done in range(1, len(steps) + 1)]


def test_a_damaged_or_unwritable_cache_only_costs_time(tiny, layouts, tmp_path, monkeypatch):
    first = printed(tiny, chapter="index")
    for path in (tmp_path / "cache/rulewright/book").iterdir():
        path.write_bytes(path.read_bytes()[:99])
    assert printed(tiny, chapter="index").data == first.data
    monkeypatch.setenv("XDG_CACHE_HOME", str(tiny.root / "mkdocs.yml"))
    assert printed(tiny, chapter="index").data == first.data


def test_the_cache_drops_what_was_used_longest_ago(tiny, layouts, tmp_path, monkeypatch):
    folder = tmp_path / "cache/rulewright/book"
    printed(tiny, chapter="index")
    old = set(folder.iterdir())
    monkeypatch.setattr(layout_cache, "KEPT_BYTES", sum(path.stat().st_size for path in old) * 1.2)
    newest = printed(tiny, chapter="index", paper="a5")
    assert not old <= set(folder.iterdir())
    layouts.clear()
    assert printed(tiny, chapter="index", paper="a5").data == newest.data
    assert layouts == []


def test_a_page_number_of_three_digits_fits(tiny):
    tiny.write("data/tiny/templates/book.css", ".filler, .running-head, .running-foot, .thumb-tab { display: none }")
    pages = "".join(f"#### P{n} {{ .new-page }}\n\nx\n\n" for n in range(101))
    tiny.chapter(f"# Rules\n\nSee [the end](#last) nextz.\n\n{pages}## Last\n\nEnd.\n")
    pdf = printed(tiny, chapter="rules")
    number = pdf.find("p.102")
    assert pdf.find("End").page == 102
    assert pdf.find("end").right < number.left < number.right < pdf.find("nextz").left


def test_any_change_to_the_code_or_the_language_lays_pages_out_again(tiny, layouts, monkeypatch):
    printed(tiny, chapter="index")
    monkeypatch.setattr(layout_cache, "code_revision", lambda: "another")
    printed(tiny, chapter="index")
    assert layouts.count("docs/tiny/index.md") == 2
    tiny.write("locales/en.po", 'msgid "Notes"\nmsgstr "Scribblez"\n')
    assert "scribblez" in letters(printed(tiny, chapter="index").text())


def test_a_worker_binds_in_the_projects_language(tiny, layouts, monkeypatch):
    monkeypatch.setattr(schedule, "WORTH_WORKERS", 0)
    tiny.write("locales/en.po", 'msgid "Index"\nmsgstr "Finderz"\n')
    (pdf,) = book.make(load(tiny.root), [book.PdfRequest("tiny")], cores=2)
    assert ("Finderz" in Printed(pdf).chapters, layouts) == (True, [])
