"""The catalog of words that readers see."""

import pytest
from playwright.sync_api import expect

from dicewright.dice.words import outcome_label
from dicewright.language import _, ngettext
from rulewright.cli.app import run
from rulewright.language.catalog import COMPLETE, PLACEHOLDER, as_forms, parse_catalog
from rulewright.language.extraction import marked_texts
from rulewright.source import load
from tests.browser.playing import SCREEN, Player
from tests.declared_actors import barrow_project, game_of, ready_made, rows_of
from tests.site.tiny import build
from tests.support import serving

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'


def texts_of(catalog):
    return {(message.id, tuple(message.auto_comments)) for message in catalog if message.id}


def in_language(project, code, catalog=None):
    project.write("mkdocs.yml", f"site_name: Tiny\nplugins: [rulewright]\ntheme: {{language: {code}}}\n")
    if catalog:
        project.write(f"locales/{code}.po", HEADER + catalog)
    return project


def test_french_has_every_text_that_the_code_marks_with_the_same_placeholders():
    french = parse_catalog(COMPLETE.read_text(encoding="utf-8"), COMPLETE.name)
    assert texts_of(french) == texts_of(marked_texts()), "Run: python -m rulewright.language.extraction"
    for message in french:
        if message.id:
            forms = as_forms(message.string)
            assert all(forms), message.id
            assert set(PLACEHOLDER.findall(forms[-1])) == set(PLACEHOLDER.findall(as_forms(message.id)[-1])), message.id


def test_a_count_takes_the_form_of_its_language(tiny):
    load(in_language(tiny, "fr").root)
    assert [ngettext("{count} side", "{count} sides", count)[8:] for count in (0, 1, 2, 101)] == [
        "face",
        "face",
        "faces",
        "faces",
    ]
    forms = 'msgid "{count} side"\nmsgid_plural "{count} sides"\nmsgstr[0] "a"\nmsgstr[1] "b"\nmsgstr[2] "c"\n'
    tiny.write("locales/pl.po", HEADER.replace('8\\n"', '8\\n"\n"Language: pl\\n"') + forms)
    load(in_language(tiny, "pl").root)
    assert [ngettext("{count} side", "{count} sides", count) for count in (1, 3, 12, 22, 1012)] == list("abcbc")


def test_a_project_overrides_single_words_and_keeps_them_through_an_update(tiny):
    in_language(tiny, "fr", '# Ours\nmsgid "GM"\nmsgstr "Gardien"\n')
    with pytest.raises(SystemExit):
        run(["words", "--project", str(tiny.root)])
    written = (tiny.root / "locales/fr.po").read_text()
    assert '# Ours\nmsgid "GM"\nmsgstr "Gardien"' in written
    assert 'msgid "Contents"\nmsgstr ""' in written
    assert tiny.problems() == []
    assert (_("GM"), _("Contents")) == ("Gardien", "Sommaire")


@pytest.mark.parametrize(
    ("catalog", "problem"),
    [
        ('msgid "Chapter {number}"\nmsgstr "Part {n}"', '4: The translation has "{n}". It may have: {number}.'),
        ('msgid "Contens"\nmsgstr "Map"', '4: warning: Rulewright has no text "Contens". Did you mean "Contents"?'),
        ("Contents: Map", "4: This line is not in gettext's PO format."),
    ],
)
def test_a_mistake_in_a_catalog_is_named_at_its_line(tiny, catalog, problem):
    assert in_language(tiny, "en", catalog).problems() == [f"locales/en.po:{problem}"]


def test_the_terminal_follows_a_change_of_words_past_its_cache(tiny, capsys):
    tiny.data("table:\n  weather: {name: Weather, rows: [Sun, Rain]}")
    for word in ("Sum", "Score"):
        in_language(tiny, "en", f'msgid "{{table}}: row {{row}}"\nmsgstr "{word} {{row}}"')
        for _run in range(2):
            with pytest.raises(SystemExit):
                run(["show", "tiny", "gun", "--project", str(tiny.root)])
            assert _("{table}: row {row}") == f"{word} {{row}}"


def test_the_outcomes_of_plain_dice_are_translated(tiny):
    load(in_language(tiny, "fr").root)
    assert [outcome_label(each) for each in ("success", "failure", 7)] == ["Réussite", "Échec", "7"]


def test_a_name_that_is_rolled_keeps_its_translated_label(tmp_path):
    project = barrow_project(tmp_path, ("    notes: {", "    name: {type: text, start: looks}\n    notes: {"))
    assert "Nom" in rows_of(ready_made(game_of(in_language(project, "fr"))).builder())


def test_the_site_and_the_app_are_in_french(tiny, browser):
    assert build(in_language(tiny, "fr").root, "--no-pdf") == 0
    with serving(tiny.root / "site") as address, browser.new_context(**SCREEN, service_workers="block") as context:
        player = Player(context, address).visit("tiny/")
        player.page.get_by_role("searchbox").fill("zzzzzz")
        expect(player.page.locator(".results")).to_have_text("Aucun résultat pour «\xa0zzzzzz\xa0».")
        player.roller("dice?roll=2d6 vs 7").load_dice(6, 3)
        player.tap("Lancer")
        expect(player.result).to_contain_text("2 dés à six faces")
        expect(player.verdict).to_have_text("Réussite de 2 (9 contre 7)")
        assert player.errors == []
