"""What the tests compare with. Pyodide lacks these, so there a test is skipped when it calls one, and nowhere else."""

import sys
from importlib import import_module

import pytest


def _peer(module, name):
    def call(*args, **kwargs):
        if sys.platform == "emscripten":
            pytest.skip(f"{module} is not in the browser's Python")
        return getattr(import_module(module), name)(*args, **kwargs)

    call.__name__ = name
    return call


linprog = _peer("scipy.optimize", "linprog")
center_of_mass = _peer("scipy.ndimage", "center_of_mass")
shift = _peer("scipy.ndimage", "shift")
zoom = _peer("scipy.ndimage", "zoom")
sem = _peer("scipy.stats", "sem")
load_iris = _peer("sklearn.datasets", "load_iris")
load_digits = _peer("sklearn.datasets", "load_digits")
LinearRegression = _peer("sklearn.linear_model", "LinearRegression")
SGDClassifier = _peer("sklearn.linear_model", "SGDClassifier")
LogisticRegression = _peer("sklearn.linear_model", "LogisticRegression")
Perceptron = _peer("sklearn.linear_model", "Perceptron")
BernoulliNB = _peer("sklearn.naive_bayes", "BernoulliNB")
CategoricalNB = _peer("sklearn.naive_bayes", "CategoricalNB")
MultinomialNB = _peer("sklearn.naive_bayes", "MultinomialNB")
StandardScaler = _peer("sklearn.preprocessing", "StandardScaler")
SVC = _peer("sklearn.svm", "SVC")
