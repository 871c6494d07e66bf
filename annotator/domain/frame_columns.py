"""Coded columns as those of a frame."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.extensions import ExtensionArray

from annotator.domain.coded import Coded, Rows


def as_texts(column: Coded[str]) -> ExtensionArray:
    return pd.array(list(column.values), "str").take(column.codes)


def as_categorical(column: Coded[str], rows: Rows | None = None) -> pd.Categorical:
    """With sorted categories. `rows` are the cells to take, where that is not each one once."""
    column = sorted_values(column, np.min_scalar_type(-len(column.values) - 1))
    codes = column.codes if rows is None else taken(column.codes, rows)
    return pd.Categorical.from_codes(codes, pd.Index(list(column.values), dtype="str"), validate=False)


def sorted_values(column: Coded[str], kind: Any = np.intp) -> Coded[str]:
    """The same cells, with codes that rise as their texts do."""
    order = sorted(range(len(column.values)), key=column.values.__getitem__)
    if len(order) == 1:
        return Coded(column.values, np.zeros(len(column), kind))
    return Coded([column.values[at] for at in order], np.argsort(order).astype(kind)[column.codes])


def taken(values: NDArray[Any], rows: Rows) -> NDArray[Any]:
    """Many columns are all zeros, which cost nothing."""
    return values.take(rows) if values.any() else np.zeros(len(rows), values.dtype)
