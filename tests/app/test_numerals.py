import json
import subprocess

import numpy as np
from deno import find_deno_bin

from lab.board.assets import WEB
from lab.numerals import number


def test_python_and_the_board_write_numbers_alike():
    stream = np.random.RandomState(0)
    values = [
        0.1 + 0.2,
        -0.0,
        1e-7,
        123456789012.5,
        1e22,
        *(stream.normal(size=200) * 10.0 ** stream.randint(-9, 16, 200)),
    ]
    program = f"""import {{ number }} from "{(WEB / "src/text/text.js").as_uri()}";
    console.log(JSON.stringify({json.dumps(values)}.map(number)));"""
    written = json.loads(subprocess.check_output([find_deno_bin(), "eval", program], cwd=WEB))
    assert written == [number(value) for value in values]
    assert written[:2] == ["0.3", "0"]
