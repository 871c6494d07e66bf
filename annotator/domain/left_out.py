"""The reasons why a rating or vote does not count."""

from annotator.i18n import marked

# In order of precedence: a row carries the first reason that applies.
LEFT_OUT = {
    "dropped": marked("on a dropped item"),
    "removed": marked("on an answer that was removed, or whose import was undone"),
    "other_text": marked("given on another text of the question or answer"),
    "one_conversation": marked("cast on a pair whose conversations differ, while only one of them was shown"),
    "returned": marked("imported, but replaced by what their rater returned from a pack"),
    "same_system": marked("between two systems that are now one"),
    "excluded": marked("by an annotator whom the lead left out"),
    "unqualified": marked("by an annotator who has not qualified"),
    "old_meaning": marked("given under another meaning of the rubric"),
    "hidden_repeat": marked("hidden repeats"),
    "hidden_gold": marked("on hidden gold"),
    "pilot": marked("from a pilot"),
    "second_judge": marked("by a second judge"),
    "few_votes": marked("by public voters with too few votes"),
}


BEFORE_OLD_MEANING = list(LEFT_OUT)[: list(LEFT_OUT).index("old_meaning")]
