"""The page's side of the service worker: offline play, updates and installation."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from blackjack.ui.nodes import tap
from blackjack.ui.notices import Notice
from blackjack.web.interop import DomEvent, Timer, in_background, listen, static_folder

_FIRST_PAUSE_MILLISECONDS = 30_000
_LONGEST_PAUSE_MILLISECONDS = 3_600_000


class Offline:
    """The game's offline copy, its updates and its installation."""

    def __init__(self, notify: Callable[[Notice], None], redraw_screen: Callable[[], None]) -> None:
        self._is_ready = False
        self._notify = notify
        self._redraw_screen = redraw_screen
        self._workers: Any = getattr(window.navigator, "serviceWorker", None)
        self._registration: Any = None
        self._listening = False
        self._first_visit = False
        self._updating = False
        self._offered = False
        self._pause = _FIRST_PAUSE_MILLISECONDS
        self._retry = Timer(self._pause_ended)

    @property
    def ready(self) -> bool:
        """Tells whether the offline copy is whole."""
        return self._is_ready

    @property
    def possible(self) -> bool:
        """Tells whether offline play is allowed: only over HTTPS, or on this machine."""
        return self._workers is not None

    @property
    def installation(self) -> str:
        """Says how the game can be installed.

        That is `installed`, `prompt` where the browser can be asked, `ios` or `mac`, or else empty.
        """
        standalone = getattr(window.navigator, "standalone", None)  # Only Apple's browsers have it.
        if standalone or window.matchMedia("(display-mode: standalone)").matches:
            return "installed"
        if getattr(window, "installPrompt", None):
            return "prompt"
        if standalone is False:
            # An iPad calls itself a Mac, but no Mac has a touch screen.
            return "ios" if window.navigator.maxTouchPoints else "mac"
        return ""

    @property
    def has_own_storage(self) -> bool:
        return getattr(window.navigator, "standalone", None) is True

    def install(self) -> None:
        if self.installation == "prompt":
            window.installPrompt.prompt()
            window.installPrompt = None

    def register(self) -> None:
        """Registers the service worker, which would slow the first load if done before it."""
        in_background(self._register())

    async def _register(self) -> None:
        """Registers the worker each time, since a failed first install leaves none."""
        if self._workers is None:
            return
        if not self._listening:
            self._listen()
        with suppress(JsException):
            self._registration = await self._workers.register("sw.js")
        if self._registration:
            listen("updatefound", self._registration, self._look_at_workers)
            self._look_at_workers(None)

    def _listen(self) -> None:
        self._listening = True
        self._first_visit = not self._workers.controller
        listen("message", self._workers, self._worker_reported)
        listen("controllerchange", self._workers, self._worker_changed)
        listen("visibilitychange", document, self._check_if_in_sight)
        listen("online", window, self._check_if_in_sight)
        self._workers.startMessages()
        self._retry.set(self._pause)

    def _pause_ended(self) -> None:
        """Tries again after ever longer pauses, since a host that rewrites files always fails."""
        if not self._is_ready:
            self._pause = min(2 * self._pause, _LONGEST_PAUSE_MILLISECONDS)
            self._retry.set(self._pause)
            self.register()

    def _check_if_in_sight(self, _: DomEvent) -> None:
        if not document.hidden:
            in_background(self._check())

    async def _check(self) -> None:
        """Mends the offline copy, and looks for a newer build."""
        await self._register()
        registration = self._registration
        if registration and registration.active and not registration.waiting:
            with suppress(JsException):  # Offline, most likely.
                await registration.update()

    def update(self) -> None:
        """Loads the newest build that can be had."""
        in_background(self._update())

    async def _update(self) -> None:
        self._updating = True
        await self._check()
        registration = self._registration
        if registration and (registration.waiting or registration.installing):
            self._look_at_workers(None)
        else:
            window.location.reload()

    def _look_at_workers(self, event: DomEvent) -> None:
        """Follows a new service worker's installation, and offers or makes the update."""
        registration = self._registration
        if registration.installing:
            listen("statechange", registration.installing, self._look_at_workers, once=True)
            self._offered = False
        elif event and event.type == "statechange" and event.target.state == "redundant":
            self._updating = False  # Or the next update would reload the page unasked.
        if registration.waiting and self._updating:
            registration.waiting.postMessage("take over")
        elif registration.active:
            registration.active.postMessage("report")
            if registration.waiting:
                self._offer_update()

    def _worker_changed(self, event: DomEvent) -> None:
        if self._updating:
            window.location.reload()
        elif self._registration:
            self._look_at_workers(event)

    def _worker_reported(self, event: DomEvent) -> None:
        """Notes that the offline copy is whole, and offers an update if it is another build's."""
        if f"{static_folder()}main.py" not in event.data:
            self._offer_update()
        if not self._is_ready:
            self._is_ready = True
            if self._first_visit:
                self._notify(Notice("notice.offline", passing=True))
            self._redraw_screen()

    def _offer_update(self) -> None:
        if not self._offered:  # Or each return to the tab would undo a dismissal.
            self._offered = True
            self._notify(Notice("notice.update", {"notice.update.now": tap(self.update)}))
