import pytest

from tests.scratch import Scratch


@pytest.fixture
def tiny(tmp_path):
    return Scratch.tiny(tmp_path / "tiny")


@pytest.fixture
def layouts(tmp_path, monkeypatch):
    """An empty cache, and the list of the runs that are then laid out in this process."""
    from rulewright.book.weasyprint import typesetting

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    sources, typeset = [], typesetting.typeset
    monkeypatch.setattr(typesetting, "typeset", lambda job: sources.append(job.source) or typeset(job))
    return sources
