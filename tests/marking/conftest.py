import shutil

import pytest
from written import print_beside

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


@pytest.fixture(scope="session")
def _beside_exam(tmp_path_factory):
    return print_beside(tmp_path_factory.mktemp("beside")).parent


@pytest.fixture
def beside(_beside_exam, tmp_path):
    """The folder of the exam in written.py, with nothing scanned."""
    return shutil.copytree(_beside_exam, tmp_path / "exam") / "out"
