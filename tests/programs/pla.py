"""A student's PLA in NumPy, with b inside w: python pla.py DATA SLIP."""

import sys

import numpy as np

data, slip = np.loadtxt(sys.argv[1]), sys.argv[2]
X, labels = np.column_stack([np.ones(len(data)), data[:, :-1]]), data[:, -1]
if slip == "labels_0_1":
    labels = (labels + 1) / 2
w, t = np.zeros(X.shape[1]), 0
print("start:", w)
for _ in range(1 if slip == "one_pass" else 30):
    for x, y in zip(X, labels, strict=True):
        margin = y * (w @ x)
        if slip == "every_point" or (margin < 0 if slip == "strict" else margin <= 0):
            step = {"subtracted": -y * x, "label_ignored": x, "doubled": 2 * w + y * x}.get(slip, y * x)
            step[0] = {"bias_not_updated": 0, "bias_sign": 1}.get(slip, step[0])
            w, t = w + step, t + 1
            print(t, w)
print(t, w)
