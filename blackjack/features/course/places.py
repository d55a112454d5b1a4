"""The answers to "Where will you play?", and which of them are likeliest for a player."""

from typing import NamedTuple

from blackjack.game.progress import Progress
from blackjack.game.settings import Settings
from blackjack.ui.text import Text


class Destination(NamedTuple):
    """Somewhere that a player may be going to play."""

    preset: str
    """The table that a beginner is likeliest to meet there, as a key of `PRESETS`."""
    currency: str = ""
    """Empty where it depends on where the player lives."""
    needless_stops: tuple[str, ...] = ()
    """The stops that the short road leaves out."""


DESTINATIONS = {
    "vegas": Destination("vegas_6_5", "dollars"),
    "britain": Destination("britain", "pounds"),
    "atlantic_city": Destination("atlantic_city", "dollars"),
    "online": Destination("online", needless_stops=("customs",)),
    "spain": Destination("spain", "euros"),
    "chile": Destination("chile"),
    "latin_america": Destination("house"),
    "macau": Destination("macau", "dollars"),
    "unknown": Destination("house"),
    "here": Destination("house", needless_stops=("customs", "packing")),
}
"""In the order for a player of whom nothing is known."""
NO_PLACE = ("unknown", "here")

_LATIN_AMERICA = "419 ar bo co cr cu do ec gt hn mx ni pa pe py sv uy ve"
_REGIONS_BY_PLACE = {
    "spain": "es",
    "britain": "gb ie",
    "vegas": "us ca pr",
    "macau": "mo hk cn tw",
    "chile": "cl",
    "latin_america": _LATIN_AMERICA,
}
_PLACES_BY_LANGUAGE = {"es": ("spain", "latin_america", "chile")}
_REGIONS_BY_CURRENCY = {
    "euros": "es ie pt fr de it nl be at fi gr",
    "pounds": "gb",
    "dollars": "us ca au nz pr ec sv pa",
    "pesos": "mx",
}


def places_by_likelihood(text: Text) -> list[str]:
    """Lists the places: that of the player's region, those of their language, and the rest."""
    nearest = _listed_for(text.region, _REGIONS_BY_PLACE)
    in_order = (*nearest, *_PLACES_BY_LANGUAGE.get(text.language, ()), *DESTINATIONS)
    return [name for name in dict.fromkeys(in_order) if name not in NO_PLACE]


def _currency_at(destination: Destination, text: Text) -> str | None:
    """Gives the currency that is bet there, or else that of the player's region, if it is known."""
    return destination.currency or next(iter(_listed_for(text.region, _REGIONS_BY_CURRENCY)), None)


def currency_after_moving(settings: Settings, left: str, to: Destination, text: Text) -> str:
    """Gives the currency to plan in. One that came with the place that was `left` stays there."""
    came_with_it = left in DESTINATIONS and DESTINATIONS[left].currency == settings.currency
    return _currency_at(to, text) or (Settings() if came_with_it else settings).currency


def needless_stops(progress: Progress) -> tuple[str, ...]:
    """Lists the stops that are of no use where the player has said that they will play."""
    destination = DESTINATIONS.get(progress.place)
    return destination.needless_stops if destination else ()


def _listed_for(region: str, regions_by_name: dict[str, str]) -> list[str]:
    return [name for name, regions in regions_by_name.items() if region in regions.split()]
