"""Taking personal details and secrets out of text before it is shared."""

import re
from collections import Counter

from annotator.i18n import marked

CANNOT_CATCH = marked(
    "Scrubbing finds details by their shape. It cannot catch people's names, postal addresses, birth dates, account "
    "names, passwords or facts that identify someone; numbers that are spelt out, split up or in a local format that "
    "it does not know; or keys of an unknown shape. It may also remove a harmless long number. Read the file before "
    "you share it."
)
KIND_NAMES = {
    "key": marked("Keys and tokens"),
    "email": marked("E-mail addresses"),
    "id": marked("Identity and card numbers"),
    "phone": marked("Phone numbers"),
}

# Chinese text has no spaces and \b sees no edge in it, so each pattern names what may not touch it. Every repeat is
# bounded or starts only at such an edge, which keeps the time linear on any text.
_NUMBER = r"(?<![\dA-Za-z])(?<!\d[.,])(?:{})(?![\dA-Za-z]|[.,]\d)"
_PATTERNS = {
    "key": r"""
        -----BEGIN[A-Z\ ]{1,30}PRIVATE\ KEY-----(?s:.*?)(?:-----END[A-Z\ ]{1,30}PRIVATE\ KEY-----|\Z)
      | (?<![A-Za-z0-9_-])(?:
            (?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|hf_|xox[a-z]-|AIza)(?=[A-Za-z_-]*[A-Z0-9])[A-Za-z0-9_-]{16,}
          | (?:AKIA|ASIA|LTAI|AKID)[A-Za-z0-9]{12,}
          | eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{8,}
        )
      | (?P<label>(?i:bearer\ |(?:key|token|secret|password|密钥|密码)["']?\ {0,3}[:=：]\ {0,3}["']?))
        (?=[A-Za-z_./+-]{0,60}[0-9])[A-Za-z0-9_./+-]{12,}={0,2}
    """,
    "email": r"(?<![A-Za-z0-9._%+-])[A-Za-z0-9._%+-]+[@＠](?:[A-Za-z0-9-]{1,63}\.){1,9}[A-Za-z]{2,24}",
    "id": _NUMBER.format(
        r"""
        \d{17}[\dXx] | \d{15,19}                      # Chinese identity numbers, and bank cards
      | \d{4}(?:[\ -]\d{4}){3}(?:[\ -]\d{3})?         # cards in groups
      | \d{3}-\d{2}-\d{4}                             # US social security
      | [A-Z][12]\d{8} | [A-Z]{1,2}\d{6}\([\dA]\)     # Taiwan, Hong Kong
      | [EG]\d{8} | [A-Z]{2}\d{6}[A-D]                # Chinese passports, UK national insurance
        """
    ),
    "phone": _NUMBER.format(
        r"""
        [+＋](?:[\ ().-]{0,2}\d){9,15}                                   # international
      | (?:(?:00)?86[\ -]?)?[1１][3-9３-９]\d[\ -]?\d{4}[\ -]?\d{4}       # Chinese mobiles
      | \(?0\d{1,4}\)?[\ -]?\d{3,4}[\ -]?\d{3,4}                          # with a trunk prefix
      | (?:1[\ .-])?(?:\(\d{3}\)\ ?|\d{3}[\ .-])\d{3}[.-]\d{4}           # North America
        """
    ),
}
_COMPILED = {kind: re.compile(pattern, re.VERBOSE) for kind, pattern in _PATTERNS.items()}


def scrub(text: str, found: Counter[str]) -> str:
    """`text` with each detail replaced by its kind, such as [EMAIL]. `found` counts the replacements."""
    for kind, pattern in _COMPILED.items():
        kept_label = r"\g<label>" if "label" in pattern.groupindex else ""
        text, count = pattern.subn(f"{kept_label}[{kind.upper()}]", text)
        found[kind] += count
    return text
