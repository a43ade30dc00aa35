"""`rulewright new DIR --from FOLDER`."""

import pytest
from click.testing import CliRunner

from rulewright.cli.new import command
from tests.scratch import Scratch, words


@pytest.fixture
def bring(tmp_path):
    """Imports these files. Returns the project, which has no errors, and what the command said."""

    def run(files):
        source = Scratch(tmp_path / "Sea Lanes")
        for name, text in files.items():
            source.write(name, text)
        result = CliRunner().invoke(
            command, [str(tmp_path / "new"), "--from", str(source.root)], catch_exceptions=False
        )
        project = Scratch(tmp_path / "new")
        assert [problem for problem in project.problems() if ": warning: " not in problem] == []
        return project, result.output

    return run


def outline(project):
    def titles(items):
        return [{item.title: titles(item.children)} if item.children else pages[item.path].title for item in items]

    publication = project.publish()
    pages = publication.by_path
    return titles(publication.nav[1:])


def links(project, path):
    return [(words(link), link.get("href")) for link in project.html(path).iter("a")]


def players_read(project):
    return "".join(page.title + page.markdown for page in project.publish(edition="player").pages)


def test_a_jekyll_site_keeps_its_order_and_its_links(bring):
    project, said = bring(
        {
            "_config.yml": "title: Tides\nauthor: A. Writer\nbaseurl: /tides\nexclude: [plans]\n",
            "index.md": """
                ---
                layout: home
                ---
                # {{ site.title }}

                [a](/tides/rules/rest#wounds--sleep) [b]({{ site.baseurl }}/fight/) [c]({% link rest.markdown %})
                [d](rest.html#gone) [e](/nowhere)
                [![f](/img/Old%20Map.png "Map"){:width="60%"}]({{ "/guide.pdf" | relative_url }})

                {% include footer.html %}{% comment %}Spoiler{% endcomment %}{% raw %}{{ kept }}{% endraw %}

                1. TOC
                {:toc}
            """,
            "rules.md": "---\ntitle: Rules\nhas_children: true\n---\nRead on.\n",
            "rest.markdown": "---\nparent: Rules\nnav_order: 10\n---\n# Rest\n\n## Wounds & Sleep\n",
            "war.md": "---\ntitle: War\nparent: Rules\nnav_order: 9\npermalink: /fight/\n---\nStrike.\n",
            "draft.md": "---\npublished: false\n---\nSpoiler\n",
            "plans/next.md": "Spoiler\n",
            "_site/index.md": "Built\n",
            "img/Old Map.png": b"picture",
            "guide.pdf": b"guide",
            "Gemfile": "",
        }
    )
    assert outline(project) == [{"Tides": ["Tides", {"Rules": ["Rules", "War", "Rest"]}]}]
    assert links(project, "tides/index.md") == [
        ("a", "rest/#wounds-sleep"),
        ("b", "war/"),
        ("c", "rest/"),
        ("d", "rest/"),
        ("", "guide.pdf"),
    ]
    assert words(project.html("tides/index.md")) == "Tides a b c d e {{ kept }}"
    assert (project.root / "docs/tides/img/old-map.png").read_bytes() == b"picture"
    assert project.game().credits == ("A. Writer",)
    assert "Spoiler" not in players_read(project)
    for told in ("#gone", "/nowhere", "include footer.html", "draft.md", "plans/next.md", "Gemfile"):
        assert told in said


def test_an_mkdocs_project_keeps_its_nav(bring):
    project, said = bring(
        {
            "mkdocs.yml": """
                site_name: Marées
                docs_dir: text
                theme: {name: material, language: fr}
                markdown_extensions: [{pymdownx.emoji: {emoji_index: !!python/name:material.twemoji }}]
                draft_docs: |
                  *_wip.md
                nav:
                  - Start: index.md
                  - Play: [b.md, {First: a.md}]
                  - Shop: https://example.org/
            """,
            "text/index.md": "# Welcome\n\n![a](https://example.org/a.png) [b](a.md#x_1) {{ macro() }}\n",
            "text/a.md": "---\ntemplate: wide.html\n---\n# A\n\n## X\n\n## X\n",
            "text/b.md": "# B\n",
            "text/stray.md": "# Stray\n",
            "text/c_wip.md": "# Spoiler\n",
        }
    )
    assert outline(project) == [{"Marées": ["Start", {"Play": ["B", "First"]}, "Stray"]}]
    assert links(project, "marees/index.md") == [("a", "https://example.org/a.png"), ("b", "a/#x_1")]
    assert project.publish().library.language.code == "fr"
    for told in ("https://example.org/", "template: wide.html", "{{ macro() }}", "stray.md"):
        assert told in said


def test_an_obsidian_vault_keeps_its_links_and_its_secrets(bring):
    project, said = bring(
        {
            ".obsidian/app.json": "{}",
            "Home.md": """
                [[Old Salt|Salt]] [[The Captain#Her Ship]] [[Unwritten]] [[Plot]] [[2d6]]
                ![[chart.png|200]] ![[Old Salt]]

                > [!secret] Twist
                > Spoiler

                %% Spoiler
            """,
            "People/10 Old Salt.md": "---\naliases: [Old Salt]\nrole: cook\n---\nHe ==cooks==.\n**Grit** 4 ^a1b2c3\n",
            "People/9 The Captain.md": "## Her ship\n",
            "Plot.md": "---\nprivate: true\n---\nSpoiler [[Home]]\n",
            "Twist.md": "----\ngm: true\n----\nSpoiler\n",
            "Unreadable.md": "---\ntitle: a: b\n---\nText.\n",
            "Latin.md": "é".encode("latin-1"),
            "attachments/chart.png": b"",
        }
    )
    assert outline(project) == [
        {"Sea Lanes": ["Home", {"People": ["The Captain", "Old Salt"]}, "Plot", "Twist", "Unreadable"]}
    ]
    assert links(project, "sea-lanes/index.md") == [
        ("Salt", "people/10-old-salt/"),
        ("The Captain › Her Ship", "people/9-the-captain/#her-ship"),
        ("Old Salt", "people/10-old-salt/"),
    ]
    home = project.html("sea-lanes/index.md")
    assert home.xpath(".//img/@src | .//img/@width | .//button/text()") == ["2d6", "attachments/chart.png", "200"]
    assert words(project.html("index.md")) == "Sea Lanes Home People The Captain Old Salt Unreadable"
    salt = project.html("sea-lanes/people/10-old-salt.md").find("p")
    assert (words(salt), [child.tag for child in salt]) == ("He cooks. Grit 4", ["mark", "br", "strong"])
    assert "Spoiler" in words(home.find("details"))
    assert "Spoiler" not in players_read(project)
    for told in ("Unwritten", "private: true", "role: cook", "Latin.md"):
        assert told in said


def test_many_short_pages_become_one_chapter(bring):
    beasts = {f"beasts/{number}.md": f"Beast {number}\n===\n\nIt bites.\n\n## Lair\n" for number in range(12)}
    project, _ = bring({"index.md": "# Home\n\n[a](beasts/3.md) [b](beasts/2#lair)\n", **beasts})
    assert outline(project) == [{"Sea Lanes": ["Home", "Beasts"]}]
    assert links(project, "sea-lanes/index.md") == [("a", "beasts/#beast-3"), ("b", "beasts/#lair_2")]
    page = project.html("sea-lanes/beasts.md")
    assert [words(heading) for heading in page.iter("h2")] == [f"Beast {number}" for number in range(12)]
    assert len(page.findall("h3")) == 12


def test_pages_whose_addresses_would_clash_are_all_kept(bring):
    project, _ = bring(dict.fromkeys(("a b.md", "A-B.md", "a-b/index.md", "README.md", "index.md"), "Text."))
    assert len({page.url for page in project.publish().chapters("sea-lanes")}) == 5


@pytest.mark.parametrize(("name", "message"), [("missing", "is not a folder"), ("", "has no Markdown pages")])
def test_a_folder_without_pages_is_refused_and_nothing_is_written(tmp_path, name, message):
    result = CliRunner().invoke(command, [str(tmp_path / "new"), "--from", str(tmp_path / name)])
    assert message in str(result.exception)
    assert not (tmp_path / "new").exists()
