"""Which texts are held out together."""

from collections.abc import Hashable, Iterable

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold, train_test_split

from ..annotations.layer import Ints
from ..errors import LitkitError
from .labels import Labelled, one_for_each

Split = tuple[Ints, Ints]  # the texts to learn from, and those held out


def make_splits(
    data: Labelled,
    *,
    folds: int,
    test_size: float | None,
    groups: Iterable[Hashable] | None,
    seed: int,
) -> list[Split]:
    """Shuffled, stratified folds, or one split if `test_size` is given. No group is divided."""
    if folds < 2:
        raise LitkitError(f"Cross-validation needs at least 2 folds, not {folds}.")
    if test_size is not None and not 0 < test_size < 1:
        raise LitkitError(f"test_size is a share between 0 and 1, not {test_size}.")
    if groups is not None:
        codes, _ = pd.factorize(pd.Series(one_for_each(groups, len(data.texts), "group")))
        if test_size is None:
            splits = _grouped_folds(data, codes, folds, seed)
        else:
            splits = _grouped_folds(data, codes, max(round(1 / test_size), 2), seed)[:1]
    elif test_size is None:
        _require_examples(data, folds, f"{folds} folds", "Add examples or use fewer folds.")
        folder = StratifiedKFold(folds, shuffle=True, random_state=seed)
        splits = list(folder.split(data.codes, data.codes))
    else:
        splits = [_single_split(data, test_size, seed)]
    for training, _ in splits:
        if unseen := set(data.codes.tolist()) - set(data.codes[training].tolist()):
            raise LitkitError(
                f"Every example of the class {data.classes[min(unseen)]!r} is held out at once, "
                "so none is left to learn from. Add examples of it, from other groups if grouped."
            )
    return splits


def _single_split(data: Labelled, test_size: float, seed: int) -> Split:
    fewest = int(np.ceil(round(1 / min(test_size, 1 - test_size), 6)))
    _require_examples(data, fewest, f"a test size of {test_size}", "Add examples.")
    training, held_out = train_test_split(
        np.arange(len(data.codes)), test_size=test_size, stratify=data.codes, random_state=seed
    )
    return np.sort(training), np.sort(held_out)


def _grouped_folds(data: Labelled, groups: Ints, folds: int, seed: int) -> list[Split]:
    if (found := groups.max() + 1) < folds:
        raise LitkitError(
            f"There are too few groups for {folds} folds: only {found}. "
            "Add groups or use fewer folds."
        )
    _require_examples(data, folds, f"{folds} folds", "Add examples or use fewer folds.")
    folder = StratifiedGroupKFold(folds, shuffle=True, random_state=seed)
    # Where groups differ much in size, a fold can come out empty.
    return [split for split in folder.split(groups, data.codes, groups) if len(split[1])]


def _require_examples(data: Labelled, fewest: int, purpose: str, remedy: str) -> None:
    sizes = np.bincount(data.codes)
    if sizes.min() < fewest:
        raise LitkitError(
            f"The class {data.classes[sizes.argmin()]!r} has too few examples for {purpose}: "
            f"{sizes.min()}, where {fewest} are needed. {remedy}"
        )
