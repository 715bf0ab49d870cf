import pytest

import pinned


@pytest.mark.parametrize("name", pinned.RECORDS)
def test_stored_records_print_the_pinned_text(name, tmp_path):
    for file, text in pinned.printed(name, tmp_path).items():
        assert text.splitlines() == (pinned.PINNED / file).read_text(encoding="utf-8").splitlines(), file
