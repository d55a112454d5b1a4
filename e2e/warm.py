"""One browser profile for many tests, in which the game starts as it does on a later visit."""

from e2e.fonts import pin_font
from e2e.player import (
    PHONE,
    SHORT_CUTS,
    USUAL_OPTIONS,
    Player,
    launch_for_tests,
    practice,
    wait_for_snapshot,
)

# The page makes its snapshot once a service worker is ready, and this profile blocks those.
_AS_IF_CACHED = "Object.defineProperty(navigator.serviceWorker, 'ready', { value: null })"
_UNTIL_NO_LOCKS = """async () => {
  while (Object.values(await navigator.locks.query()).flat().length > 0);
}"""
_HAS_THE_REAL_CLOCK = "Date.toString().includes('[native code]')"
_OPTIONS_OF_A_PAGE = {"viewport", "locale", "reduced_motion", "forced_colors"}


def launch_for_warm_profile(playwright):
    """Pages share compiled code only within a process."""
    return launch_for_tests(playwright, "--process-per-site")


class WarmProfile:
    """Between tests it keeps the downloads, the compiled WebAssembly and the snapshot, but no game.

    A practice table stays open, since the browser drops compiled code that no page holds.
    """

    def __init__(self, browser, url):
        self.url = url
        self._context = browser.new_context(viewport=PHONE, service_workers="block")
        pin_font(self._context)
        self._keeper = self._context.new_page()
        self._keeper.add_init_script(_AS_IF_CACHED)
        wait_for_snapshot(Player(self._keeper, url).visit(practice("")))
        self._user_agent = self._keeper.evaluate("navigator.userAgent")
        self.wipe()

    def can_take(self, options):
        """Only for one player at a time, who needs nothing that is set for a whole profile."""
        return self._context.pages == [self._keeper] and options.keys() <= _OPTIONS_OF_A_PAGE

    def new_page(self, **options):
        options = USUAL_OPTIONS | options
        page = self._context.new_page()
        page.add_init_script(SHORT_CUTS)
        page.set_viewport_size(options["viewport"])
        page.emulate_media(
            reduced_motion=options["reduced_motion"], forced_colors=options.get("forced_colors")
        )
        language = {"userAgent": self._user_agent, "acceptLanguage": options["locale"]}
        self._context.new_cdp_session(page).send("Emulation.setUserAgentOverride", language)
        return page

    def wipe(self):
        """Closes the test's pages, and forgets what they stored."""
        for page in self._context.pages:
            if page != self._keeper:
                page.close()
        self._context.unroute_all()
        self._keeper.evaluate(_UNTIL_NO_LOCKS)
        self._keeper.evaluate("localStorage.clear()")
        assert self._keeper.evaluate(_HAS_THE_REAL_CLOCK), "a test with a clock must start cold"
