"""What to tell the user about ratings and votes from files, whether they are imported or only read."""

from annotator.domain.coded import Rows
from annotator.formats.read.work_rows import RatingRows, VoteRows
from annotator.i18n import tr_count
from annotator.workflow.data.lookalikes import lookalike_notes


def work_notes(ratings: RatingRows, votes: VoteRows, score_repeats: Rows, vote_repeats: Rows) -> list[str]:
    """Repeats, and names that may be one name typed in two ways."""
    notes: list[str] = []
    if repeats := int((score_repeats > 0).sum()):
        notes.append(
            tr_count(
                "{n} score repeats an earlier one by the same rater on the same answer. It is kept as a repeat.",
                "{n} scores repeat an earlier one by the same rater on the same answer. They are kept as repeats.",
                repeats,
            )
        )
    if repeats := int((vote_repeats > 0).sum()):
        notes.append(
            tr_count(
                "{n} vote repeats an earlier one by the same rater on the same pair. It is kept as a repeat.",
                "{n} votes repeat an earlier one by the same rater on the same pair. They are kept as repeats.",
                repeats,
            )
        )
    for columns in ([ratings.annotator, votes.annotator], [ratings.system, votes.system_a, votes.system_b]):
        notes += lookalike_notes(name for column in columns for name in column.counts())
    return notes
