"""Parquet files, which need the `parquet` extra."""

from pathlib import Path
from types import ModuleType

import numpy as np

from annotator.errors import AnnotatorError
from annotator.formats.options import ReadOptions
from annotator.formats.table import Table, cells_of, check_size
from annotator.formats.text import check_unpacked, read_bytes, refusal
from annotator.i18n import tr


def arrow() -> ModuleType:
    try:
        import pyarrow.parquet
    except ImportError as error:
        raise AnnotatorError(tr('Parquet files need an extra: pip install "rubric-annotator[parquet]"')) from error
    return pyarrow


def read(path: Path, options: ReadOptions) -> list[Table]:
    pyarrow = arrow()
    data = pyarrow.BufferReader(read_bytes(path))
    try:
        file = pyarrow.parquet.ParquetFile(data)
        about = file.metadata
        check_size(path, about.num_rows, about.num_columns)
        check_unpacked(path, sum(about.row_group(group).total_byte_size for group in range(about.num_row_groups)))
        # A column of one long text, repeated, is tiny on disk; so the size is also counted as it is read.
        columns: dict[str, list[object]] = {name: [] for name in file.schema_arrow.names}
        size = 0
        for batch in file.iter_batches(batch_size=256):
            check_unpacked(path, size := size + batch.nbytes)
            for name, values in batch.to_pydict().items():
                columns[name] += values
    except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
        raise refusal(path, tr("this is not a Parquet file, or it is damaged")) from error
    kept = {name: cells_of(values) for name, values in columns.items() if not name.startswith("__index_level_")}
    return [Table(path, kept, np.arange(len(next(iter(kept.values()), ()))) + 1)]
