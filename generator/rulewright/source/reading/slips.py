"""Slips of typing that are valid YAML, and would silently mean something else."""

import re

KEY_RUN_INTO_VALUE = re.compile(r"([^\s:]+):(\S.*)")
GM_SETTING = re.compile(r"(?:^|[\s,;])(gm\s*[:=]\s*(?:true|yes|on))\b", re.IGNORECASE)
INDENTED_SETTING = re.compile(r" +([a-z][a-z0-9_]+):(?![/\s])\S+ *")
THOUSANDS_IN_LIST = re.compile(r"(?<![\d,.])\d{1,3},(0\d\d\b|\d{3} +[^\W\d])")


def key_without_colon(key: str) -> str:
    """What went wrong where `{…}` holds a key alone."""
    if run_together := KEY_RUN_INTO_VALUE.fullmatch(key):
        return f'"{key}" needs a space after its colon, as "{run_together[1]}: {run_together[2]}".'
    return (
        f'YAML ends a value at its comma, and reads "{key}" as a key with no value. '
        "Put the whole value in quotes or, if this is a key, give it a colon and a value."
    )


def setting_inside_text(text: str, later_lines: list[str]) -> str | None:
    """A setting that has become part of the value before it. `later_lines` are the lines that continue that value."""
    if setting := GM_SETTING.search(text):
        return (
            f'"{setting[1]}" is read as part of this text, so it would hide nothing. '
            'Write "gm: true" on a line of its own, level with the other fields. If it is text, put it in quotes.'
        )
    for line in later_lines:
        if setting := INDENTED_SETTING.fullmatch(line):
            return (
                f'"{line.strip()}" is read as part of the line above. '
                f'Bring "{setting[1]}:" level with the other fields, and put a space after its colon.'
            )
    return None


def number_cut_in_list(rest_of_line: str) -> str | None:
    """`[1,000]` is two items."""
    if THOUSANDS_IN_LIST.match(rest_of_line):
        return "In [brackets], YAML ends an item at its comma. Put a number that holds a comma in quotes."
    return None
