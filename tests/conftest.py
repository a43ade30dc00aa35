import os
import shutil
import subprocess
import sys

import platformdirs
import pytest
from filelock import FileLock
from hypothesis import settings

from rulewright.language.catalog import Language
from tests.support import ROOT, launch_chromium, serving

UV_CACHE = os.environ.get("UV_CACHE_DIR") or platformdirs.user_cache_path("uv")
WHOLE_BUILDS = ("book", "site/test_build.py", "site/test_serve.py", "site/test_settings.py")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        needs_build_or_browser = {"site", "browser"} & set(item.fixturenames)
        if needs_build_or_browser or any(item.path.is_relative_to(ROOT / "tests" / path) for path in WHOLE_BUILDS):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def library():
    from rulewright.source import load

    return load(ROOT)


@pytest.fixture(scope="session")
def plain_games(library):
    """Each game's data as the engine is handed it. Wrap one in `dicewright.GameData`."""
    from rulewright.source.plain import plain_game

    return {name: plain_game(game) for name, game in library.games.items()}


@pytest.fixture
def project(tmp_path):
    """A copy of the two games that a test may change."""
    folder = tmp_path / "project"
    for name in ("data", "docs", "homebrew"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "mkdocs.yml", folder)
    return folder


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """One folder for all of a run's workers."""
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture(scope="session", autouse=True)
def own_cache(shared_folder):
    """No test reads or fills the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(shared_folder / "cache"))
        patch.setenv("UV_CACHE_DIR", str(UV_CACHE))
        yield


@pytest.fixture(autouse=True)
def english_again():
    """Loading a project puts its language to use for the whole process."""
    yield
    Language().use()


@pytest.fixture(scope="session")
def site(shared_folder):
    """The two games' site without PDFs, built once a run. Tests only read it."""
    folder = shared_folder / "site"
    with FileLock(shared_folder / "site.lock"):
        if not folder.exists():
            command = ["build", "--no-pdf", "--project", ROOT, "--out", folder]
            subprocess.run([sys.executable, "-m", "rulewright", *command], check=True)
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture
def phone(browser):
    """A browser context with a phone's screen and nothing stored."""
    context = browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    yield context
    context.close()


@pytest.fixture
def tiny(tmp_path):
    """A game of one skill and one weapon, to add to."""
    from tests.scratch import Scratch

    return Scratch.tiny(tmp_path / "tiny")
