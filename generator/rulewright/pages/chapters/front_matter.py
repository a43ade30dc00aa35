"""Reads the settings between the `---` lines at the top of a page. Those of other programs are left alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from rulewright.problems import Place, Problem, nearest, quoted_place
from rulewright.source.library import Library
from rulewright.source.reading.files import visible_files
from rulewright.source.text.comments import CODE
from rulewright.source.text.secrets import GM, GM_ONLY, IN_PLAIN_TEXT, MARK_IN_PLAIN_TEXT, SECRET

_ABOVE = r"(?:\s++|<!--.*?-->|%%.*?%%)*+"
FRONT_MATTER = re.compile(rf"\A{_ABOVE}---[ \t]*\n(?P<yaml>.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
KEYS = ("gm", "role", "title", "description", "template")
YES = ("true", "yes", "on")
NO = ("false", "no", "off")
ROLES = ("start", "reference", "gm", "glossary", "credits", "adventure")
CHOICES = {"gm": ("true", "false", "yes", "no", "on", "off"), "role": ROLES}

SAY_WHICH = 'Write "gm: true" to hide this page from players, or "gm: false" to show it.'
NOT_READ = 'This hides nothing. Put "gm: true" at the very top of the file, between two lines of three hyphens.'
HIDING_KEY = re.compile(
    rf"(?:is|for|only)?(?:{SECRET}|{GM}(?:page|chapter|edition|eyes|s|m)?|ggm|mg|hidden|hide(?:from)?players?)(?:only)?"
)
# These are a slip of the finger from "gm", or another game's word for one. They count only with a value such as "true".
HIDING_IF_TRUE = re.compile(r"g\w|\wm|g|m|g\wm|\wgm|gm\w|hide|referee|keeper|warden|mc|judge|narrator|storyteller")
SHOWING_KEY = re.compile(r"(?:for|showto|visibleto)?players?(?:edition|visible|facing)?|public|visible")
AUDIENCE_KEY = re.compile(r"audience|visibility|access|edition|for|only|readers?|show|view|tags?|(?:css)?class(?:es)?")
AUDIENCE = re.compile(rf"#?(?:{SECRET}|hidden)", re.IGNORECASE)
UNPUBLISHED = {"published": NO, "publish": NO, "dgpublish": NO, "draft": YES}
# Few pages have this, and looking for it is many times quicker.
SET_TO_TRUE = re.compile(r"[:=：][ \t\"']*+(?i:true|yes|on|1)\b")
_SETTING = rf"[\"']?(?:{GM_ONLY}|{GM})[\"']?[ \t]*[:=：]+[ \t]*[\"']?"
# "GM: Yes" may be a line in an example of play, so that counts only beside something like a fence.
STRAY_SETTING = re.compile(
    rf"{CODE}|^[^\w\n]*+{_SETTING}true[^\w\n]*+$"
    rf"|(?:\A\s*+|^[^\w\n]*?(?:[-–—_+]{{2,}}+|[–—])\s*?\n?(?:[\w-]+[ \t]*[:=].*\n)*?)"
    rf"[ \t]*+{_SETTING}(?:true|yes|on|1)\b[\"' \t–—-]*+(?:#.*)?$",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(frozen=True)
class FrontMatter:
    """`end` is where the text after it starts."""

    settings: dict[str, str]
    end: int = 0


@dataclass(frozen=True)
class _Setting:
    """`values` are one text, or a list's. `nested`: it stands under another setting."""

    key: str
    values: list[str]
    is_text: bool
    nested: bool
    place: Place


def read_front_matter(text: str, name: str, library: Library, problems: list[Problem]) -> FrontMatter:
    match = FRONT_MATTER.match(text)
    found = _settings(match, name, problems) if match and match["yaml"] else []
    settings: dict[str, str] = {}
    for setting in found:
        if not setting.nested:
            key = setting.key.lower()
            if mistake := _mistake(key, setting, settings, library):
                problems.append(Problem(setting.place, f"{setting.key}: {mistake}"))
            elif setting.is_text and setting.values[0]:
                settings[key] = setting.values[0].lower() if key in CHOICES else setting.values[0]
    end = match.end() if match else 0
    if settings.get("gm") not in YES:
        problems += _stray_settings(text, end, name)
    if not any(setting.key.lower() == "gm" and not setting.nested for setting in found):
        problems += filter(None, map(_near_miss, found))
    return FrontMatter(settings, end)


def _settings(match: re.Match[str], name: str, problems: list[Problem]) -> list[_Setting]:
    lines = match.string[: match.end()].split("\n")
    first = match.string.count("\n", 0, match.start("yaml"))

    def place(line: int) -> Place:
        return quoted_place(name, first + line + 1, lines[first + line])

    try:
        # Python's parser, since the C one crashes on deep nesting.
        node = yaml.compose(match["yaml"], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        reason = getattr(error, "problem", None) or "it is not YAML"
        problems.append(Problem(place(mark.line if mark else 0), f"The front matter cannot be read: {reason}."))
        return []
    if node is not None and not isinstance(node, yaml.MappingNode):
        problems.append(Problem(place(0), 'Front matter has lines such as "gm: true", with a space after the colon.'))
        return []
    return [
        _Setting(str(key.value), _texts(value), isinstance(value, yaml.ScalarNode), nested, place(key.start_mark.line))
        for key, value, nested in _pairs(node)
    ]


def _pairs(node: yaml.Node | None) -> Iterator[tuple[yaml.Node, yaml.Node, bool]]:
    """The settings, and those one level below them."""
    if node:
        for key, value in node.value:
            yield key, value, False
            for inner in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                if isinstance(inner, yaml.MappingNode):
                    yield from ((inner_key, inner_value, True) for inner_key, inner_value in inner.value)


def _texts(node: yaml.Node) -> list[str]:
    members = node.value if isinstance(node, yaml.SequenceNode) else [node]
    return [member.value for member in members if isinstance(member, yaml.ScalarNode)]


def _mistake(key: str, setting: _Setting, earlier: dict[str, str], library: Library) -> str | None:
    value = setting.values[0] if setting.is_text else ""
    if key in KEYS and key in earlier:
        return "This is set twice."
    if key in CHOICES and value.lower() not in CHOICES[key]:
        return f"It should be one of: {', '.join(CHOICES[key])}."
    if key == "template" and not _is_template(value, library):
        return f'There is no "{value}" in the theme\'s custom_dir.'
    if key in KEYS and MARK_IN_PLAIN_TEXT.search(value):
        return IN_PLAIN_TEXT
    return None


def _is_template(name: str, library: Library) -> bool:
    folder = library.site.templates
    return name == "main.html" or (folder is not None and folder / name in visible_files(folder))


def _near_miss(setting: _Setting) -> Problem | None:
    key = re.sub(r"[\W_]", "", setting.key.lower())
    value = setting.values[0].lower() if setting.is_text else ""
    is_true = value in (*YES, "1", "y")
    is_false = value in (*NO, "0", "n")
    names_the_gm = any(AUDIENCE.fullmatch(word) for text in setting.values for word in re.split(r",\s*| (?=#)", text))
    if (
        (HIDING_KEY.fullmatch(key) and not is_false)
        or (is_true and (HIDING_IF_TRUE.fullmatch(key) or re.search(rf"(?:^|[\W_]){GM}(?:$|[\W_])", setting.key, re.I)))
        or (is_false and SHOWING_KEY.fullmatch(key))
        or (names_the_gm and AUDIENCE_KEY.fullmatch(key))
        or re.search(rf"\b{GM} *[:=] *(?:true|yes)\b", " ".join([setting.key, *setting.values]), re.IGNORECASE)
    ):
        return Problem(
            setting.place, f"{setting.key}: This looks like a mark for the GM, but hides nothing. {SAY_WHICH}"
        )
    if value in UNPUBLISHED.get(key, ()):
        return Problem(setting.place, f"{setting.key}: This page is published all the same. {SAY_WHICH}", warning=True)
    if key != "role" and value in ROLES and nearest(key, ["role"]):
        return Problem(setting.place, f'{setting.key}: This has no effect. Did you mean "role"?', warning=True)
    return None


def _stray_settings(text: str, start: int, name: str) -> Iterator[Problem]:
    """Finds `gm: true` in front matter that is not at the top, or whose fences are wrong."""
    body = text[start:]
    if SET_TO_TRUE.search(body):
        for match in STRAY_SETTING.finditer(body):
            if not match["code"]:
                line = text.count("\n", 0, start + match.end())
                yield Problem(quoted_place(name, line + 1, text.split("\n")[line]), NOT_READ)
