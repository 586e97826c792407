from fractions import Fraction

import numpy as np
import pytest

from simulator import datasets
from simulator.naive_bayes import bernoulli, categorical, multinomial
from simulator.words import Vocabulary, as_line, split, weigh
from tests.course import course_file
from tests.simulator.peers import BernoulliNB, CategoricalNB, MultinomialNB


@pytest.mark.parametrize(
    ("smoothing", "smooth_prior", "expected"),
    [(0, False, ("1/15", "1/45")), (1, True, ("28/459", "5/153")), (1, False, ("8/135", "1/30"))],
)
def test_li_hangs_examples_4_1_and_4_2(smoothing, smooth_prior, expected):
    model = categorical(*datasets.example_4_1(), smoothing, smooth_prior)
    assert model.joint(("2", "S")) == [Fraction(value) for value in expected]
    assert model.predict([("2", "S")]).tolist() == [-1]


@pytest.mark.parametrize(
    ("ours", "peer"), [(bernoulli, BernoulliNB), (multinomial, MultinomialNB), (categorical, CategoricalNB)]
)
def test_log_joints_agree_with_scikit_learn(ours, peer):
    stream = np.random.RandomState(0)
    X, y = stream.randint(0, 3, (60, 7)), stream.choice(["a", "b", "c"], 60)
    model, other = ours(X, y, 0.5), peer(alpha=0.5).fit(X, y)
    assert model.log_joint(X) == pytest.approx(other.predict_joint_log_proba(X))
    assert model.predict(X).tolist() == other.predict(X).tolist()


@pytest.mark.parametrize("learner", [bernoulli, multinomial])
@pytest.mark.parametrize("message", ["", "unheard of", "win win now", "win lunch " * 5000])
def test_the_contributions_add_up_to_the_score_which_is_a_line(learner, message):
    messages = [split(text) for text in ("win cash now", "win win", "lunch now", "see you at lunch", "now")]
    vocabulary = Vocabulary.of(messages)
    model, counts = learner(vocabulary.counts(messages), [1, 1, -1, -1, -1]), vocabulary.counts([split(message)])
    evidence, (w, b) = weigh(model, counts), as_line(model)
    x = np.sign(counts.values) if learner is bernoulli else counts.values
    assert evidence.prior + evidence.contributions.sum() + evidence.absent == pytest.approx(evidence.score)
    assert w[counts.columns] @ x + b == pytest.approx(evidence.score)


@pytest.mark.parametrize("learner", [bernoulli, multinomial, categorical])
def test_without_smoothing_both_classes_can_be_impossible_and_nothing_is_nan(learner):
    model = learner([[1, 0], [0, 1], [0, 1]], [1, -1, -1], smoothing=0)
    assert np.isneginf(model.log_joint([[1, 1], [1, 0]])).tolist() == [[True, True], [True, False]]
    assert model.predict([[1, 1], [1, 0]]).tolist() == [-1, 1]


def test_chinese_is_split_into_characters():
    assert split("免费iPhone，Urgent! 领") == ["免", "费", "iphone", "urgent!", "领"]
    assert split("Don't wait, 快!", punctuation=False) == ["don't", "wait", "快"]


def test_the_sms_collection():
    train, test = (
        [line.split("\t", 1) for line in course_file(f"ds6_{part}.tsv").read_text(encoding="utf-8").strip().split("\n")]
        for part in ("train", "test")
    )
    vocabulary = Vocabulary.of((split(text) for _, text in train), least=5)
    X, unseen = (vocabulary.counts([split(text) for _, text in rows]) for rows in (train, test))
    models = [learner(X, [label for label, _ in train]) for learner in (multinomial, bernoulli)]
    assert len(vocabulary.places) == 1716
    assert [(model.predict(unseen) == [label for label, _ in test]).sum() for model in models] == [546, 547]
    telling = np.argsort(-as_line(models[0])[0])[:5]
    assert [list(vocabulary.places)[place] for place in telling] == ["claim", "won", "prize", "tone", "urgent!"]
