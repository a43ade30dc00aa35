import resource
import subprocess
import sys

from rulewright.writing import write_whole

WRITE = "import pathlib, sys, rulewright.writing as w; w.write_whole(pathlib.Path(sys.argv[1]), bytes(9999))"


def with_little_room(*arguments):
    return subprocess.run(
        [sys.executable, "-B", *arguments],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)),
        capture_output=True,
        text=True,
    )


def test_a_write_that_runs_out_of_room_leaves_the_old_file_and_nothing_else(tmp_path):
    book = tmp_path / "book.pdf"
    book.write_bytes(b"good")
    done = with_little_room("-c", WRITE, book)
    assert "book.pdf cannot be written: File too large." in done.stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"good"]


def test_a_link_is_written_through_and_the_files_mode_is_kept(tmp_path):
    book, link = tmp_path / "book.pdf", tmp_path / "link.pdf"
    book.write_bytes(b"old")
    book.chmod(0o640)
    link.symlink_to(book)
    write_whole(link, b"new")
    assert (link.is_symlink(), book.read_bytes(), book.stat().st_mode & 0o777) == (True, b"new", 0o640)


def test_a_new_project_on_a_full_disk_names_the_cause_and_leaves_nothing(tmp_path):
    done = with_little_room("-m", "rulewright", "new", tmp_path / "games")
    assert done.stderr.endswith("cannot be written: File too large. Nothing was written.\n")
    assert list(tmp_path.iterdir()) == []
