import pytest

from tests.manual_pages import files_on
from tests.scratch import Scratch


@pytest.fixture
def pearl(tmp_path):
    """The manual's project that has a rules package."""
    project = Scratch(tmp_path / "pearl")
    for name, text in files_on("packages.md").items():
        project.write(name, text)
    return project
