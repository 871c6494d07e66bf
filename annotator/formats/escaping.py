"""Keeping text from running as a formula when a spreadsheet opens a CSV file."""

import re

# Apostrophes already in front count too, so that taking one off always gives the text back.
_FORMULA = re.compile(r"'*[\s]*[=+\-@\t\r\n＝＋－＠]")


def escaped(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text[:1000]) else text


def unescaped(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text[1:1001]) else text
