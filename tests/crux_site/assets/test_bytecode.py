import marshal
import traceback

import pytest

from crux_site.assets.bytecode import without_line_numbers

SOURCE = "\ndef share(total):\n" + "    total += 1\n" * 40 + "    return total // 0\n"


def test_code_still_runs_and_a_traceback_still_names_its_function():
    pyc = bytes(16) + marshal.dumps(compile(SOURCE, "loot.py", "exec"))
    smaller, names = without_line_numbers(pyc), {}
    exec(marshal.loads(smaller[16:]), names)
    with pytest.raises(ZeroDivisionError) as raised:
        names["share"](1)
    assert 'File "loot.py", line 2, in share' in "".join(traceback.format_exception(raised.value))
    assert len(smaller) < len(pyc)
