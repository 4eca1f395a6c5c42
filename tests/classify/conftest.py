import random

import pytest

import spacy_litkit as litkit

TOPICS = {
    "sea": "sail mast harbour tide anchor gull wave keel",
    "farm": "plough barn harvest wheat cattle furrow hay orchard",
    "town": "street cab shop lamp crowd market bank pavement",
}
FILLER = "the a old was near and by morning cold little it saw"


@pytest.fixture(scope="session")
def examples():
    """Seeded texts and labels. `noise` is the share of texts whose words belie their label."""

    def make(labels=("farm", "sea"), each=20, noise=0.0):
        chance, texts = random.Random(0), []
        topics = sorted(TOPICS)[: len(labels)]
        for topic in topics * each:
            topic = chance.choice(topics) if chance.random() < noise else topic
            words = chance.choices(TOPICS[topic].split(), k=4) + chance.choices(FILLER.split(), k=6)
            chance.shuffle(words)
            texts.append(" ".join(words).capitalize() + ".")
        return texts, list(labels) * each

    return make


@pytest.fixture(scope="session")
def classifier(examples):
    return litkit.classify.train(*examples())


@pytest.fixture(scope="session")
def model_file(classifier, tmp_path_factory):
    path = tmp_path_factory.mktemp("classifier") / "model.npz"
    litkit.classify.save(classifier, path)
    return path
