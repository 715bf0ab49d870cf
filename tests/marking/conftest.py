import shutil

import pytest

from classroom import print_exam


@pytest.fixture(scope="session")
def _small_exam(tmp_path_factory):
    out = print_exam(tmp_path_factory.mktemp("small"), tex_only=False)
    print_exam(out.parent)
    return out.parent


@pytest.fixture
def small(_small_exam, tmp_path):
    """The folder of the exam in classroom.py, with nothing marked."""
    return shutil.copytree(_small_exam, tmp_path / "exam") / "out"
