import pytest

from generator.errors import InputError
from generator.files.data import read_data

from support import write


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("e.toml", 'title = "a"\ncourse =\xa0"b"', "line 2.*special space"),
        ("e.toml", 'title\u202f= "a"', "line 1.*special space"),
        ("g.json", '{\n\xa0\xa0"start": "S"}', "line 2.*special space"),
        ("e.toml", 'title = "a\xa0b"\ncourse = “b”', "line 2.*straight quotes"),
    ],
)
def test_a_syntax_error_names_its_cause(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=cause):
        read_data(write(tmp_path / name, text))
