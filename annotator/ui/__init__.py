"""The windows. Qt is imported only here."""
