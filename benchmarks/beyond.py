"""The soft margin, kernels, the network and naive Bayes."""

import tracemalloc
from statistics import median

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import SVC

from benchmarks.browsing import edit_round_trip, frame_rate, visit
from benchmarks.timing import compare, medians, report
from lab.files.reading.messages import read_messages
from scripts.course_files import COURSE_FILES
from scripts.driving import Lab, chromium, serving
from simulator import datasets, soft_margin
from simulator.naive_bayes import multinomial
from simulator.words import Vocabulary, split


def main() -> None:
    data, peer = datasets.overlapping_clouds(2000), SVC(kernel="linear", C=100)
    ours, theirs = medians(lambda: soft_margin(data.X, data.y, 100), lambda: peer.fit(data.X, data.y), repeats=5)
    compare("linear soft margin, 2,000 points, C = 100 / SVC", ours, theirs, most=1)
    spam()
    with chromium() as browser, serving() as server:
        playground, address = edit_round_trip(browser, server.url, "Wide gap"), f"{server.url}curves"
        compare(
            "an edit with RBF at 200 points / the playground",
            edit_round_trip(browser, address, "Moons", "Kernels", 200),
            playground,
            3,
        )
        compare(
            "an edit with the default network / the playground",
            edit_round_trip(browser, address, "Rings", "Network", 60),
            playground,
            3,
        )
        (lab := Lab(visit(browser, address))).start_worker()
        lab.part("Network", "Hidden units")
        lab.slide("Learning rate", 0.01)
        lab.page.wait_for_timeout(2000)
        rate = median(frame_rate(lab) for _ in range(3))
        report("playback of the network's boundary", f"{rate:.1f} frames a second (goal 30)", rate >= 30)


def spam() -> None:
    if not (file := COURSE_FILES / "data" / "ds6_train.tsv").exists():
        return print("  skipped the spam filter: the course files are absent")
    data = file.read_bytes()

    def peer() -> None:
        labels, texts = zip(*(line.split("\t", 1) for line in data.decode().strip().split("\n")), strict=True)
        MultinomialNB().fit(CountVectorizer(token_pattern=r"\S+", min_df=5).fit_transform(texts), labels)

    ours, theirs = medians(lambda: train(data, least=5), peer)
    compare("reading and training on ds6_train.tsv / scikit-learn", ours, theirs, most=2)
    # Every word is new, so ten times the messages is a hundred times messages × vocabulary.
    small, large = (peak(count) for count in (2_000, 20_000))
    return compare("memory for 20,000 messages / 2,000", large, small, most=12, unit="MB")


def train(data: bytes, least: int) -> None:
    messages = read_messages(data)
    words = [split(text) for text in messages.texts]
    multinomial(Vocabulary.of(words, least).counts(words), messages.labels)


def peak(count: int) -> float:
    data = "\n".join(f"{'ab'[row % 2]}\t" + " ".join(f"w{row}x{k}" for k in range(10)) for row in range(count)).encode()
    tracemalloc.start()
    train(data, least=1)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most / 2**20
