from rulewright.shipped import MICROPYTHON
from rulewright.site.play import micropython


def test_the_check_that_is_left_out_is_there_once_and_guards_a_table_that_is_only_read():
    original = (MICROPYTHON / "micropython.mjs").read_bytes()
    assert original.count(micropython.TABLE_CHECK) == 1
    assert original.count(b"wasmTable.") == original.count(b"wasmTable.get(")
    assert micropython.script().count(b"wasmTable.get(") == 1


def test_the_script_takes_webassembly_that_the_page_has_compiled():
    assert micropython.script().count(micropython.MORE_OPTIONS) == 1
