"""Programs as students write them: right ones in many styles, and wrong ones with the slip that each should be told."""

LOOP = """
import numpy as np
def train(X, y):
    w, b = np.zeros(2), 0
    for epoch in range(100):
        clean = True
        for i in range(len(X)):
            if y[i] * (w @ X[i] + b) <= 0:
                w += y[i] * X[i]
                b += y[i]
                show(w, b)
                clean = False
        if clean:
            break
    return w, b
"""
PICKING = """
import numpy as np
def train(X, y):
    w, b = np.zeros(2), 0
    while True:
        wrong = np.flatnonzero(y * (X @ w + b) <= 0)
        if not len(wrong):
            return
        i = wrong[0]
        w, b = w + y[i] * X[i], b + y[i]
        show(w, b)
"""
LISTS = """
def train(X, y):
    w, b = [0, 0], 0
    show(w, b)
    for _ in range(10):
        for (x1, x2), label in zip(X.tolist(), y):
            if label * (w[0] * x1 + w[1] * x2 + b) <= 0:
                w[0] += label * x1; w[1] += label * x2; b += label
                show(w, b)
"""
AUGMENTED = """
import numpy as np
def train(X, y):
    Z, v = np.c_[np.ones(len(X)), X], np.zeros(3)
    for _ in range(1000):
        wrong = np.sign(Z @ v) != y
        if not wrong.any():
            break
        v = v + (y[:, None] * Z)[wrong][-1]
        show(v[1:], v[0])
    return v
"""
DUAL = """
import numpy as np
def train(X, y):
    alpha, G = np.zeros(len(X)), X @ X.T + 1
    for _ in range(200):
        margins = y * (G @ (alpha * y))
        if margins.min() > 0:
            break
        alpha[margins.argmin()] += 1
        show((alpha * y) @ X, alpha @ y)
"""
POCKET = """
import numpy as np
def train(X, y):
    w, b = np.zeros(2), 0
    best, fewest = (w.copy(), b), len(y) + 1
    for t in range(100):
        wrong = np.flatnonzero(y * (X @ w + b) <= 0)
        if not len(wrong):
            break
        i = wrong[0]
        w += y[i] * X[i]
        b += y[i]
        show(w, b)
        count = np.sum(y * (X @ w + b) <= 0)
        if count < fewest:
            best, fewest = (w.copy(), b), count
    return best
"""
PREDICT = "def predict(w, b, x):\n    return 1 if w @ x + b > 0 else -1"
FIND = "def find_mistake(w, b, X, y):\n  for i in range(len(X)):\n    if y[i] * (w @ X[i] + b) <= 0:\n      return i"
UPDATE = "def update(w, b, x, y):\n    return w + y * x, b + y"


def changed(program, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in program
        program = program.replace(old, new)
    return program


RANDOM = "wrong[np.random.RandomState(int(abs(w).sum() * 7 + abs(b))).randint(len(wrong))]"
RIGHT = {
    "predict": [
        PREDICT,
        changed(PREDICT, ">", ">="),
        "import numpy as np\ndef predict(w, b, x): return np.where(np.dot(w, x) + b < 0, -1.0, 1.0)",
    ],
    "mistake": [
        FIND,
        FIND + "\n  return -1",
        changed(FIND, "range(len(X))", "reversed(range(len(X)))"),
        "def find_mistake(w, b, X, y):\n  m = y * (X @ w + b)\n  return m.argmin() if m.min() <= 0 else None",
    ],
    "update": [
        UPDATE,
        "def update(w, b, x, y):\n    w += y * x\n    b += y\n    return w, b",
        "def update(w, b, x, y): return [[w[0] + y * x[0], w[1] + y * x[1]], b + y]",
        "def update(w, b, x, y): return (w + y * x, b + y) if y * (w @ x + b) <= 0 else (w, b)",
    ],
    "loop": [
        *(LOOP, PICKING, LISTS, AUGMENTED, DUAL, POCKET),
        changed(LOOP, "range(100)", "range(1000)"),
        changed(LOOP, "range(len(X))", "range(len(X))[::-1]"),
        changed(LOOP, "range(len(X))", "np.random.RandomState(epoch).permutation(len(X))"),
        changed(LOOP, "+= y", "+= 0.1 * y"),
        changed(LOOP, "+= y", "+= 0.5 * y"),
        changed(LOOP, "np.zeros(2)", "np.zeros(2, np.float32)"),
        changed(LOOP, "                show(w, b)\n", "", "False\n", "False\n            show(w, b)\n"),
        changed(LOOP, "show(w, b)", "show(w.reshape(2, 1), np.array([b])); print(w, b)"),
        changed(PICKING, "wrong[0]", RANDOM),
        changed(
            PICKING, "    while True:", "    seen = set()\n    while (*w, b) not in seen:\n        seen.add((*w, b))"
        ),
    ],
    "pocket": [
        POCKET,
        changed(POCKET, "count < fewest", "count <= fewest"),
        changed(POCKET, "wrong[0]", RANDOM),
        changed(POCKET, "range(100)", "range(1000)", "wrong[0]", "wrong[-1]"),
        changed(POCKET, "range(100)", "range(50)", "+= y", "+= 0.5 * y"),
    ],
}
# An empty slip stands for any.
WRONG = {
    "predict": [
        ("tie", "import numpy as np\ndef predict(w, b, x): return np.sign(w @ x + b)"),
        ("no_bias", changed(PREDICT, " + b", "")),
        ("", changed(PREDICT, "+ b", "- b")),
        ("", changed(PREDICT, ">", "<")),
        ("", changed(PREDICT, "> 0", ">= 1")),
        ("", changed(PREDICT, "w @ x", "w[0] * x[0]")),
        ("", changed(PREDICT, "w @ x", "w @ x[::-1]")),
        ("", changed(PREDICT, "w @ x", "sum(w + x)")),
        ("not_a_label", changed(PREDICT, "-1", "0")),
        ("not_a_label", "def predict(w, b, x): return w @ x + b > 0"),
        ("no_return", changed(PREDICT, "return", "")),
        ("error", changed(PREDICT, "predict", "guess")),
    ],
    "mistake": [
        ("tie", changed(FIND, "<=", "<")),
        ("tie", changed(FIND, "y[i] * (w @ X[i] + b) <= 0", "(1 if w @ X[i] + b > 0 else -1) != y[i]")),
        ("missed", changed(FIND, "range(len(X))", "range(1, len(X))")),
        ("missed", changed(FIND, "len(X)", "len(X) - 1")),
        ("missed", changed(FIND, "len(X)", "min(len(X), 5)")),
        ("missed", FIND + "\n    return None"),
        ("", changed(FIND, " + b)", ") + b")),
        ("", changed(FIND, " + b", "")),
        ("", changed(FIND, "<= 0", "<= 1")),
        ("test_without_label", changed(FIND, "y[i] * ", "")),
        ("", changed(FIND, "return i", "return i + 1")),
        ("not_a_mistake", FIND + "\n  return 0"),
        ("not_a_row", changed(FIND, "return i", "return X[i]")),
    ],
    "update": [
        ("bias_not_updated", changed(UPDATE, "b + y", "b")),
        ("bias_sign", changed(UPDATE, "b + y", "b + 1")),
        ("subtracted", changed(UPDATE, "w + y", "w - y")),
        ("", changed(UPDATE, "y * x", "x")),
        ("", changed(UPDATE, "y * x", "0.999 * y * x")),
        ("", changed(UPDATE, "w + y * x, b + y", "w, b")),
        ("", changed(UPDATE, "w + y * x, b + y", "b + y, w + y * x")),
        ("", "def update(w, b, x, y): return (w + y * x, b + y) if y * (w @ x + b) < 0 else (w, b)"),
        ("not_a_line", changed(UPDATE, ", b + y", "")),
        ("not_a_line", changed(UPDATE, "b + y", "float('nan')")),
    ],
    "loop": [
        ("bias_not_updated", changed(LOOP, "b += y[i]", "pass")),
        ("bias_sign", changed(LOOP, "b += y[i]", "b -= y[i]")),
        ("subtracted", changed(LOOP, "w += y", "w -= y")),
        ("stopped_early", changed(LOOP, "range(100)", "range(1)")),
        ("stopped_early", changed(LOOP, "range(100)", "range(3)")),
        ("gave_up", changed(AUGMENTED, "range(1000)", "range(19)")),
        ("tie", changed(LOOP, "y[i] * (w @ X[i] + b) <= 0", "y[i] * (w @ X[i] + b) < 0 or not w.any()")),
        ("tie", changed(LOOP, "y[i] * (w @ X[i] + b) <= 0", "(1 if w @ X[i] + b > 0 else -1) != y[i]")),
        ("tie", changed(LOOP, "y[i] * (w @ X[i] + b) <= 0", "(1 if w @ X[i] + b >= 0 else -1) != y[i]")),
        ("", changed(LOOP, "<= 0", "< 0")),
        ("", changed(LOOP, "if y[i] * ", "if ")),
        ("", changed(LOOP, "y[i] * X[i]", "y[i]")),
        ("", changed(LOOP, "<= 0", "<= 1")),
        ("", changed(LOOP, "<= 0", ">= 0")),
        ("", changed(LOOP, " + b)", ") + b")),
        ("", changed(LOOP, " + b)", ")")),
        ("", changed(LOOP, "w += y[i] *", "w +=")),
        ("", changed(LOOP, "b += y[i]", "b += 1")),
        ("", changed(LOOP, "b += y[i]", "b = y[i]")),
        ("", changed(LOOP, "b += y[i]", "b += 0.5 * y[i]")),
        ("", changed(LOOP, "w += y[i] * X[i]", "w = 0.999 * w + y[i] * X[i]")),
        ("whole_weights", changed(LOOP, "w += y[i] * X[i]", "w = (w + y[i] * X[i]).astype(int)")),
        ("once_a_pass", changed(LOOP, "    show(w, b)\n", "    pass\n", "if clean", "show(w, b)\n        if clean")),
        ("", changed(LOOP, "np.zeros(2)", "np.ones(2)")),
        ("", changed(LOOP, "range(len(X))", "range(1, len(X))")),
        ("", changed(LOOP, "len(X)", "len(X) - 1")),
        ("", changed(LOOP, "clean = False", "pass")),
        ("", changed(PICKING, "y[i] * X[i], b + y[i]", "y[wrong] @ X[wrong], b + y[wrong].sum()")),
        ("", changed(LOOP, "show(w, b)", "pass", "return w, b", "show(w, b)")),
        ("no_show", changed(LOOP, "show(w, b)", "pass")),
        ("bad_show", changed(LOOP, "show(w, b)", "show(w, 'b')")),
        ("not_the_last", changed(LOOP, "return w, b", "return w, 0")),
        ("endless", changed(LOOP, "return w, b", "while True: show(w, b)")),
        ("endless", "def train(X, y):\n    while True: show([0, 0], 0)"),
        ("flood", "def train(X, y):\n    while True: print('again')"),
        ("error", changed(LOOP, "range(len(X))", "range(len(X) + 1)")),
    ],
    "pocket": [
        ("not_the_best", changed(POCKET, "return best", "return w, b")),
        ("not_the_best", changed(POCKET, "count < fewest", "count < fewest and t == 0")),
        ("not_the_best", changed(POCKET, "best, fewest = (w.copy(), b), count", "best = w.copy(), b")),
        ("not_the_best", changed(POCKET, "return best", "return w, b", "wrong[0]", RANDOM)),
        ("", changed(POCKET, "w.copy()", "w")),
        ("", changed(POCKET, "count < fewest", "count > fewest")),
        ("", changed(POCKET, "show(w, b)", "show(*best)")),
        ("", changed(POCKET, "b), count\n", "b), count\n        w, b = best[0].copy(), best[1]\n")),
        ("no_return", changed(POCKET, "return best", "")),
        ("endless", changed(POCKET, "for t in range(100)", "while True")),
    ],
}
