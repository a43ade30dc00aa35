import json

import pytest

from rulewright.problems import RulewrightError
from rulewright.site.files import output
from tests.site.tiny import contents


def publish(out, files):
    with output.replacing(out) as staging:
        for name, text in files.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_text(text)
        output.record_files(staging)


def texts(folder):
    return {
        name: content.decode()
        for name, content in contents(folder).items()
        if name not in (output.RECORD, output.NO_JEKYLL)
    }


def test_a_rebuild_removes_its_own_old_files_and_keeps_everyone_elses(tmp_path):
    publish(tmp_path, {"index.html": "1", "old/index.html": "1", "gone/deep/index.html": "1"})
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "old/notes.txt").write_text("mine")
    publish(tmp_path, {"index.html": "2"})
    assert texts(tmp_path) == {"index.html": "2", "CNAME": "mine", "old/notes.txt": "mine"}
    assert not (tmp_path / "gone").exists()


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(RulewrightError, match="not a site that Rulewright made"):
        publish(tmp_path, {"index.html": "1"})
    assert contents(tmp_path) == {"thesis.txt": b"mine"}


def test_a_file_is_refused_as_the_folder(tmp_path):
    (tmp_path / "site").write_text("mine")
    with pytest.raises(RulewrightError, match="not a site that Rulewright made"):
        publish(tmp_path / "site", {"index.html": "1"})
    assert contents(tmp_path) == {"site": b"mine"}


def test_an_empty_checkout_may_be_built_into(tmp_path):
    (tmp_path / ".git").write_text("mine")
    publish(tmp_path, {"index.html": "1"})
    assert texts(tmp_path) == {".git": "mine", "index.html": "1"}


@pytest.mark.parametrize("wanted", ["notes", "notes/index.html"])
def test_a_users_file_in_the_way_stops_the_build_before_anything_changes(tmp_path, wanted):
    publish(tmp_path, {"index.html": "1"})
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(RulewrightError, match="notes, which Rulewright did not make"):
        publish(tmp_path, {"index.html": "2", wanted: "2"})
    assert texts(tmp_path) == {"index.html": "1", "notes": "mine"}


@pytest.mark.parametrize(
    "record", ["not JSON", json.dumps({"format": 1, "files": ["../mine.txt"]}), json.dumps({"format": 2, "files": []})]
)
def test_a_record_that_cannot_be_trusted_deletes_nothing(tmp_path, record):
    publish(tmp_path / "site", {"index.html": "1"})
    (tmp_path / "mine.txt").write_text("mine")
    (tmp_path / "site" / output.RECORD).write_text(record)
    with pytest.raises(RulewrightError, match="does not match its folder"):
        publish(tmp_path / "site", {"other.html": "2"})
    assert (tmp_path / "mine.txt").exists()
    assert texts(tmp_path / "site") == {"index.html": "1"}


def test_a_build_writes_nothing_beside_its_folder_and_clears_what_a_killed_one_left(tmp_path):
    """So the folder may be a mount point, or lie in one that cannot be written to."""
    out = tmp_path / "site"
    publish(out, {"index.html": "1"})
    (out / f"{output.STAGING}killed").mkdir()
    (out / f"{output.STAGING}killed/secret.html").write_text("half")
    with output.replacing(out) as staging:
        assert (staging.parent, list(tmp_path.iterdir())) == (out, [out])
        output.record_files(staging)
    assert {path.name for path in out.iterdir()} == {output.RECORD, output.NO_JEKYLL}


def test_a_first_build_that_fails_leaves_no_folder(tmp_path):
    with pytest.raises(KeyboardInterrupt), output.replacing(tmp_path / "site"):
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []
