import shutil

import numpy as np

from scripts import train_persons
from spacy_litkit.inference.cast import person_model


def test_the_person_model_can_be_trained_again(data, tmp_path, capsys):
    for folder in ("coref/tsv", "original"):
        (tmp_path / folder).mkdir(parents=True)
        for file in (data / "litbank" / folder).glob("15[58]_*"):
            shutil.copy(file, tmp_path / folder)
    train_persons.main([str(tmp_path), "--folds", "2", "--out", str(tmp_path / "weights.npy")])
    assert np.load(tmp_path / "weights.npy").shape == person_model.weights().shape
    assert float(capsys.readouterr().out.split()[2]) > 0.6
