"""Puts Qt's translators, and with them all our text, into the user's language."""

from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from annotator import i18n
from annotator.paths import RESOURCES
from annotator.ui import settings

CONTEXT = "annotator"
LOCALES = {"zh": "zh_CN"}

_installed: list[QTranslator] = []


def preferred() -> str:
    """The language that the user chose, or else the system's if we have it."""
    code = settings.get("language", QLocale.system().name().partition("_")[0])
    return code if code in i18n.LANGUAGES else "en"


def install(code: str) -> None:
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if locale := LOCALES.get(code):
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_folder), ("annotator", str(RESOURCES / "translations"))):
            translator = QTranslator()
            if translator.load(f"{name}_{locale}", folder):
                QCoreApplication.installTranslator(translator)
                _installed.append(translator)
        i18n.use_language(code, cache(partial(QCoreApplication.translate, CONTEXT)))
    else:
        i18n.use_language(code)
    # The locale also picks the Chinese, not the Japanese, forms of shared characters.
    QLocale.setDefault(QLocale(locale) if locale else QLocale.system())
