import json

import pytest

from anarchy_table.formats.stored import compact


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize(
    "value",
    [
        {"é": ['« Rouille »\n\t\x01\x7f\\"', "\u2028😀"], 3: (None, True, -1, 2.5, 10**30)},
        "half of \ud83d",
        nested(400),
    ],
)
def test_compact_writes_usual_data_as_the_standard_library_does(value):
    assert compact(value) == json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def test_a_small_number_reads_back_the_same():
    assert json.loads(compact([1e-5, 1e-7, 1e22])) == [1e-5, 1e-7, 1e22]
