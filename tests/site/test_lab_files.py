"""What the lab ships."""

import gzip
import sys

import pytest

from rulewright import cache
from rulewright.site.lab import archives, runtime


def shipped(site, part):
    [file] = site.glob(f"lab/{part}-*.bin")
    return file.read_bytes()


def test_it_is_compiled_on_pyodides_python_and_is_source_on_any_other(site):
    suffix = ".pyc" if sys.version_info[:2] == (3, 13) else ".py"
    library, engine = (archives.unzipped(gzip.decompress(shipped(site, part))) for part in ("library", "engine"))
    assert {name[name.rindex(".") :] for name in engine} == {suffix}
    present = {
        name for name in ("fractions", "encodings/utf_8", "encodings/big5", "smtplib") if name + suffix in library
    }
    assert present == {"fractions", "encodings/utf_8"}


def test_the_same_source_gives_the_same_bytes_and_is_packed_only_once(site, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path)
    assert runtime.engine_files(()) == {"engine": shipped(site, "engine")}
    monkeypatch.setattr(archives, "importable", lambda _: pytest.fail("It was packed again."))
    assert runtime.engine_files(()) == {"engine": shipped(site, "engine")}
