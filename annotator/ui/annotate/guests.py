"""Guest mode: one computer, an open pack, and a new pseudonym for each person who sits down."""

from typing import TYPE_CHECKING

from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.ui import problems, settings
from annotator.ui.annotate.opening import open_session
from annotator.ui.widgets.basics import button

if TYPE_CHECKING:
    from annotator.ui.annotate.window import AnnotatorWindow


class Guests:
    def __init__(self, host: "AnnotatorWindow") -> None:
        self._host = host
        header = host.session.header
        self._setting = f"guest_mode/{header.project}"
        self.possible = not header.annotator and host.pack != host.work_path and host.pack.exists()
        self.on = self.possible and settings.get(self._setting, False)
        self.waiting = self.on
        """No one is voting, so the last voter's work stays out of sight."""
        self.button = button(tr("I have finished"), self.welcome, "primary")
        self.button.setFocusPolicy(self.button.focusPolicy().TabFocus)

    def switch(self, on: bool) -> None:
        if self._host.screen_shown.leave() and (on or self._change_voter(as_guest=False)):
            self.on = self.waiting = on
            settings.put(self._setting, on)
            self._host.advance()

    def welcome(self) -> None:
        if self._host.screen_shown.leave():
            self.waiting = True
            self._host.returns.exchange_now()
            self._host.advance()

    def admit(self) -> None:
        if self._change_voter(as_guest=True):
            self.waiting = False
            self._host.advance()

    def _change_voter(self, *, as_guest: bool) -> bool:
        host = self._host
        try:
            session = open_session(host, host.pack, as_guest=as_guest)
        except AnnotatorError as error:
            problems.show(host, error)
            return False
        host.use_session(session)
        return True
