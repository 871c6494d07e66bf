"""Times and amounts as people read them."""

import time

from PySide6.QtCore import QDateTime, QLocale

from annotator.i18n import tr, tr_count

MINUTE, HOUR, DAY = 60, 3600, 86_400


def moment(at: float) -> str:
    return QDateTime.fromSecsSinceEpoch(int(at)).toString("yyyy-MM-dd HH:mm")


def ago(at: float) -> str:
    passed = time.time() - at
    if not -MINUTE < passed < 14 * DAY:
        return moment(at)
    if passed < MINUTE:
        return tr("just now")
    if passed < HOUR:
        return tr_count("{n} minute ago", "{n} minutes ago", int(passed // MINUTE))
    if passed < DAY:
        return tr_count("{n} hour ago", "{n} hours ago", int(passed // HOUR))
    return tr_count("{n} day ago", "{n} days ago", int(passed // DAY))


def duration(seconds: float) -> str:
    if seconds < MINUTE:
        return tr("{n} s", n=round(seconds))
    if seconds < HOUR:
        return tr("{n} min", n=round(seconds / MINUTE))
    return tr("{n} h", n=f"{seconds / HOUR:,.1f}")


def file_size(size: int) -> str:
    return QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
