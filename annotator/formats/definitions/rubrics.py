"""Rubrics and calibration sets as files that people can read and edit."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from annotator.domain.base import Model
from annotator.domain.calibration import CalibrationSet
from annotator.domain.rubric import Rubric
from annotator.domain.transcript import Output
from annotator.errors import InputError, Problem, SaveError
from annotator.formats.atomic import atomic_write, make_folder
from annotator.formats.definitions.syntax import document_bytes, read_document
from annotator.formats.read.images import ImageLoader, image_suffix
from annotator.formats.text import refusal
from annotator.i18n import legible, marked, tr
from annotator.paths import CALIBRATION_SETS, RESOURCES

DEFAULT_RUBRIC = "llmeval-1"
DEFINITION_SUFFIXES = (".toml", ".json")
NOT_APPLICABLE = "N/A"
"""How TOML, which has no null, writes "not applicable"."""

_RUBRICS = RESOURCES / "rubrics"
SCORE_WORDS = {"n/a": None, "na": None, "不适用": None, "yes": 1, "是": 1, "no": 0, "否": 0}
_ENTRIES = {
    "dimensions": marked("dimension {number}"),
    "error_types": marked("error type {number}"),
    "severities": marked("severity {number}"),
    "examples": marked("example {number}"),
}
_CAUSES = {
    "missing": marked("this field is missing"),
    "extra_forbidden": marked("there is no such field"),
    "string_type": marked("this must be text, in quotation marks"),
    "int_type": marked("this must be a whole number"),
    "int_parsing": marked("this must be a whole number"),
    "int_from_float": marked("this must be a whole number"),
    "finite_number": marked("this must be a whole number"),
    "float_type": marked("this must be a number"),
    "float_parsing": marked("this must be a number"),
    "greater_than_equal": marked("this must be {ge} or more"),
    "less_than_equal": marked("this must be {le} or less"),
    "bool_type": marked("this must be true or false"),
    "bool_parsing": marked("this must be true or false"),
    "tuple_type": marked("this must be a list, in square brackets"),
    "dict_type": marked("this must be a table of named values"),
    "model_type": marked("this must be a table of named values"),
    "literal_error": marked("this must be one of {expected}"),
    "too_long": marked("this has more than the limit of {max_length} entries"),
}
# Pydantic puts these in the place of a fault in a `Text` or in a table's key.
_NOT_FIELDS = {"str", "dict[str,str]", "[key]"}

_M = TypeVar("_M", bound=Model)


def shipped_rubrics() -> list[str]:
    """The names that `load_rubric` knows, the default first."""
    return sorted(_names_in(_RUBRICS), key=lambda name: name != DEFAULT_RUBRIC)


def shipped_calibrations() -> list[str]:
    """The names that `load_calibration` knows."""
    return _names_in(CALIBRATION_SETS)


def load_rubric(name_or_path: str | Path, encoding: str | None = None) -> Rubric:
    """A shipped rubric by name, or the one in a TOML or JSON file. Raises InputError."""
    path, encoding = _locate(name_or_path, _RUBRICS, encoding)
    document = _tidy(read_document(path, encoding), "total", "marking")
    if "examples" in document and "dimensions" not in document:
        raise refusal(path, tr("this is a calibration set, not a rubric"))
    for name in ("error_types", "severities"):
        document = _with_entries(document, name, _aliased)
    return _validated(Rubric, _with_entries({"name": legible(path.stem), **document}, "dimensions", _dimension), path)


def load_calibration(name_or_path: str | Path) -> CalibrationSet:
    """A shipped calibration set by name, or the one in a TOML or JSON file. Raises InputError."""
    return load_calibration_with_images(name_or_path)[0]


def load_calibration_with_images(
    name_or_path: str | Path, encoding: str | None = None, *, outside_images: bool = False
) -> tuple[CalibrationSet, dict[str, bytes]]:
    """The set, and its images by SHA-256. The file names them by paths within its own folder."""
    path, encoding = _locate(name_or_path, CALIBRATION_SETS, encoding)
    document = _tidy(read_document(path, encoding))
    if "examples" not in document:
        raise refusal(path, tr("this is not a calibration set: it has no “examples”"))
    written = _validated(
        CalibrationSet, _with_entries({"name": legible(path.stem), **document}, "examples", _example), path
    )
    loader, examples, problems = ImageLoader(path.parent, allow_outside=outside_images), [], []
    for number, example in enumerate(written.examples, 1):
        try:
            loader.load(list(example.images))  # which refuses too many
            examples.append(example.with_images(lambda name: loader.load([name])[0]))
        except ValueError as error:
            problems.append(Problem(path.name, str(error), tr(_ENTRIES["examples"], number=number), "images"))
    if problems:
        raise InputError(problems)
    # Once more, since two paths may hold the same picture.
    return _validated(CalibrationSet, {**dict(written), "examples": examples}, path), loader.images


def save_rubric(rubric: Rubric, path: Path) -> None:
    """Write the rubric whole or not at all: as JSON if the name ends in .json, or else as TOML."""
    document = rubric.model_dump(mode="json", exclude_defaults=True)
    # A reader should not have to know the default scale.
    document["dimensions"] = [
        {"key": each.key, "name": each.name, "low": each.low, "high": each.high, **entry}
        for each, entry in zip(rubric.dimensions, document["dimensions"], strict=True)
    ]
    _write(document, path)


def save_calibration(calibration: CalibrationSet, path: Path, images: Mapping[str, bytes] | None = None) -> None:
    """Write the set as `save_rubric` does, with its images, given by SHA-256, in a folder beside it."""
    saved = [each.with_images(lambda name: _save_image(name, images or {}, path)) for each in calibration.examples]
    document = calibration.model_copy(update={"examples": tuple(saved)}).model_dump(mode="json", exclude_defaults=True)
    for entry in document.setdefault("examples", []):
        also = entry.pop("also", {})
        for key, score in entry.get("scores", {}).items():
            entry["scores"][key] = [_written(score), _written(also[key])] if key in also else _written(score)
        for name in entry.keys() & {"answer", "answer_b"}:
            if isinstance(entry[name], dict) and "own" not in entry[name]:
                entry[name] = entry[name]["steps"]
    _write(document, path)


def _written(score: int | None) -> int | str:
    return NOT_APPLICABLE if score is None else score


def _save_image(name: str, images: Mapping[str, bytes], beside: Path) -> str:
    if (data := images.get(name)) is None:
        raise SaveError(tr("{file} could not be written: an example's image is missing.", file=beside))
    # Named by content, so it cannot replace an image that an earlier export still uses.
    relative = f"{beside.stem}-images/{name[:16]}{image_suffix(data) or ''}"
    make_folder((beside.parent / relative).parent)
    with atomic_write(beside.parent / relative) as temporary:
        temporary.write_bytes(data)
    return relative


def _write(document: dict[str, Any], path: Path) -> None:
    with atomic_write(path) as temporary:
        temporary.write_bytes(document_bytes(document, path))


def _names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.toml"))


def _locate(name_or_path: str | Path, folder: Path, encoding: str | None) -> tuple[Path, str | None]:
    path, names = Path(name_or_path), _names_in(folder)
    if (name := str(name_or_path).strip().lower()) in names:
        return folder / f"{name}.toml", "utf-8"
    if not path.suffix and str(path) == path.name and not os.path.exists(path):  # noqa: PTH110  (never raises)
        raise refusal(path, tr("there is no such file; the shipped names are {names}", names=", ".join(names)))
    return path, encoding


def _tidy(table: dict[str, Any], *choices: str) -> dict[str, Any]:
    """Without JSON's nulls, and with field names and the values of `choices` as the models spell them."""
    tidied: dict[str, Any] = {}
    for written, value in table.items():
        name = _spelled(written)
        if value is not None:
            # A name written twice in two spellings keeps one of them, so that it is reported.
            name = written if name != written and (name in table or name in tidied) else name
            tidied[name] = _spelled(value) if name in choices and isinstance(value, str) else value
    return tidied


def _spelled(name: str) -> str:
    return "_".join(name.lower().replace("-", " ").split())


def _with_entries(document: dict[str, Any], name: str, read: Callable[[dict[str, Any]], Any]) -> dict[str, Any]:
    if isinstance(entries := document.get(name), list):
        return {**document, name: [read(entry) if isinstance(entry, dict) else entry for entry in entries]}
    return document


def _aliased(written: dict[str, Any]) -> dict[str, Any]:
    entry = _tidy(written)
    if "aliases" in entry:
        entry["aliases"] = _texts(entry["aliases"])
    return entry


def _dimension(written: dict[str, Any]) -> dict[str, Any]:
    entry = _aliased(_tidy(written, "better"))
    if entry.get("yes_no") is True:
        entry = {"low": 0, "high": 1, **entry}
    if isinstance(entry.get("when"), dict):
        entry["when"] = {field: _texts(values) for field, values in entry["when"].items()}
    return entry


def _example(written: dict[str, Any]) -> dict[str, Any]:
    entry = _tidy(written, "use", "verdict")
    for name in entry.keys() & {"tags", "images"}:
        entry[name] = _texts(entry[name])
    for name in entry.keys() & {"category", "prompt", "reference", "answer", "answer_b"}:
        entry[name] = _text(entry[name])
    for name in entry.keys() & {"answer", "answer_b"}:
        entry[name] = _answer(entry[name])
    if "passages" in entry:
        entry["passages"] = [{"text": each} if isinstance(each, str) else each for each in _texts(entry["passages"])]
    if isinstance(entry.get("fields"), dict):
        entry["fields"] = {name: _text(value) for name, value in entry["fields"].items()}
    if isinstance(entry.get("scores"), dict):
        entry |= _gold_scores(entry["scores"])
    return _with_entries(entry, "marks", _quoted_mark)


def _answer(written: Any) -> Any:
    """A text, or a list of steps."""
    if isinstance(written, str):
        return Output.written(written).simplest
    return {"steps": written} if isinstance(written, list) else written


def _gold_scores(written: dict[str, Any]) -> dict[str, Any]:
    """A list of two is the gold and a second score that is accepted. A longer one is left to be refused."""
    scores, also = {}, {}
    for key, given in written.items():
        accepted = given if isinstance(given, list) and len(given) in (1, 2) else [given]
        read = [SCORE_WORDS.get(each.strip().lower(), each) if isinstance(each, str) else each for each in accepted]
        scores[key] = read[0]
        if len(read) == 2:
            also[key] = read[1]
    return {"scores": scores, "also": also} if also else {"scores": scores}


def _quoted_mark(written: dict[str, Any]) -> dict[str, Any]:
    entry = _tidy(written, "side")
    return {**entry, "quote": _text(entry["quote"])} if "quote" in entry else entry


def _text(value: Any) -> Any:
    """People leave the quotation marks off a whole number. Other numbers could lose digits, so they are refused."""
    return str(value) if type(value) is int and abs(value) < 10**100 else value


def _texts(value: Any) -> list[Any]:
    """People write a list of one without its brackets."""
    return [_text(each) for each in (value if isinstance(value, list) else [value])]


def _validated(model: type[_M], document: dict[str, Any], path: Path) -> _M:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise InputError(list(dict.fromkeys(_problem(fault, path) for fault in _own_faults(error)))) from error


def _own_faults(error: ValidationError) -> list[Any]:
    """One fault for each wrong `Text`, where pydantic gives one for each form that it might have had."""
    return [fault for fault in error.errors() if fault["loc"][-1:] != ("dict[str,str]",)]


def _without_tags(parts: list[Any]) -> list[Any]:
    """After an answer, and after a step's number, pydantic names the form that it tried."""
    tags = {at + 1 for at, part in enumerate(parts) if part in ("answer", "answer_b")}
    tags |= {at + 2 for at, part in enumerate(parts) if part == "steps"}
    return [part for at, part in enumerate(parts) if at not in tags]


def _problem(fault: Any, path: Path) -> Problem:
    parts, place = _without_tags([part for part in fault["loc"] if part not in _NOT_FIELDS]), ""
    if len(parts) > 1 and parts[0] in _ENTRIES:
        parts, place = parts[2:], tr(_ENTRIES[parts[0]], number=parts[1] + 1)
    known = _CAUSES.get(fault["type"])
    cause = tr(known, **fault.get("ctx", {})) if known else fault["msg"].removeprefix("Value error, ")
    field = " › ".join(str(part + 1) if isinstance(part, int) else part for part in parts)
    return Problem(path.name, cause, place, field)
