"""The exports of survey programs: a row for each respondent, under up to three rows of headers."""

from dataclasses import replace

from annotator.formats.read import cells, looks
from annotator.formats.read.headers import FIELD_NAMES, KNOWN_NAMES, folded
from annotator.formats.read.mapping import FileMapping
from annotator.formats.read.table import Table, as_text
from annotator.i18n import tr_count

# What Qualtrics, SurveyMonkey, Google Forms, Microsoft Forms and Wenjuanxing add to the questions.
_RESPONDENT = ("responseid", "respondentid", "responseset")
_STARTS = ("startdate", "starttime", "timestamp", "时间戳记", "提交答卷时间", "提交时间")
_OWN = frozenset(
    folded(name)
    for name in (
        *_RESPONDENT,
        *"""EndDate Status IPAddress Progress Duration(inseconds) Finished RecordedDate RecipientLastName
        RecipientFirstName RecipientEmail ExternalReference ExternalDataReference LocationLatitude LocationLongitude
        DistributionChannel UserLanguage CollectorID EmailAddress Email FirstName LastName Name CustomData1
        CompletionTime ID 序号 所用时间 来源 来源详情 来自IP 总分""".split(),  # noqa: SIM905
    )
)
_DATA_ROLES = ("annotator", "system", "prompt", "answer", "system_a")
_EXTRA_HEADERS = 2


def recognize(table: Table) -> Table | None:
    names = {folded(column): column for column in table.columns}
    started = next((names[name] for name in _STARTS if name in names), None)
    titled = not any(names.keys() & FIELD_NAMES[role] for role in _DATA_ROLES)
    from_program = bool(started) and (
        not names.keys().isdisjoint(_RESPONDENT) or (titled and started in list(table.columns)[:2])
    )
    if extra := _extra_headers(table, started if from_program else None):
        note = tr_count("{n} further header row was left out.", "{n} further header rows were left out.", extra)
        captions = {name: as_text(column[0]) for name, column in table.columns.items()}
        table = replace(table.at(range(extra, len(table))), captions=captions).noting(note)
    if not from_program or (names.keys() & set(FIELD_NAMES["item"]) - _OWN and titled):
        return table if extra else None
    pairs = [("ignore", column) for name, column in names.items() if name in _OWN]
    if names.keys().isdisjoint(FIELD_NAMES["annotator"]) or "respondentid" in names:
        ids = next((names[name] for name in _RESPONDENT if name in names), None)
        if ids is None:
            table = table.rewritten({(ids := "respondent"): (f"{table.stem} {n}" for n in range(1, len(table) + 1))})
        pairs = [("annotator", ids), *(pair for pair in pairs if pair[1] != ids)]
    # Qualtrics keeps the lead's own trial runs among the responses.
    skip = "Status == 'Survey Preview' || Status == 'Spam' || DistributionChannel == 'preview'"
    return replace(table, mapping=FileMapping.of([("at", started or ""), *pairs], name="Survey", skip=skip))


def _extra_headers(table: Table, started: str | None) -> int:
    """Qualtrics ends its headers with a row of JSON. Otherwise they are the rows above the first that has a date."""
    head = table.at(range(min(len(table), _EXTRA_HEADERS))).records()
    for count, record in enumerate(head, 1):
        if any(as_text(cell).startswith(('{"ImportId"', "{'ImportId'")) for cell in record.values()):
            return count
    if started:
        return sum(not any(map(str.isdigit, as_text(record.get(started)))) for record in head[:1])
    if len(table) < 2 or table.path.suffix.casefold().startswith((".json", ".ndjson")):
        return 0
    first = {name: as_text(cell).strip() for name, cell in head[0].items()}
    if any(map(cells.is_number, first.values())):
        return 0
    # The headers again, in other words or another language.
    if 2 * (known := len(KNOWN_NAMES.intersection(map(folded, first.values())))) > len(first) and known > 1:
        return 1
    # A row of questions or of explanations, above columns that otherwise hold only numbers.
    below = table.at(range(1, min(len(table), looks.SAMPLE)))
    above = [
        first[name] for name in first if (texts := looks.first_texts(below, name)) and all(map(cells.is_number, texts))
    ]
    worded = len(table) > 2 and bool(above) and not any(map(cells.is_score, above))
    explained = (
        all(each.endswith(("?", "？", ")", "）")) for each in above) or sum(" " in each for each in set(above)) > 1
    )
    return int(worded and (explained or known > 0))
