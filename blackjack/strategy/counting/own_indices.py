"""The indices that a counter has memorised, which take the place of the solver's."""

from collections.abc import Iterable

from blackjack.strategy.counting.deviation import Deviation
from blackjack.strategy.counting.systems import System

OWN_PLAYS = "own"
"""A choice beside `PLAYS_KNOWN`: the published set if it was taken, or else the best 18."""

OwnIndices = tuple[tuple[str, int], ...]
"""Each index by the `name` of its deviation, sorted."""

# Don Schlesinger's Illustrious 18 and Fab 4, for Hi-Lo. docs/counting.md gives the sources.
# They are for six to eight decks and a dealer who peeks and stands on soft 17. The solver finds the
# very same numbers there, so whoever takes this set is given the solver's index for each of its
# plays: the published one where it is for the table's rules, and the right one everywhere else.
PUBLISHED: OwnIndices = tuple(
    sorted(
        {
            "any 1 pass insure": 3,
            "H16 10 hit stand": 0,
            "H15 10 hit stand": 4,
            "P10 5 stand split": 5,
            "P10 6 stand split": 4,
            "H10 10 hit double": 4,
            "H12 3 hit stand": 2,
            "H12 2 hit stand": 3,
            "H11 1 hit double": 1,
            "H9 2 hit double": 1,
            "H10 1 hit double": 4,
            "H9 7 hit double": 3,
            "H16 9 hit stand": 5,
            "H13 2 hit stand": -1,
            "H12 4 hit stand": 0,
            "H12 5 hit stand": -2,
            "H12 6 hit stand": -1,
            "H13 3 hit stand": -2,
            "H14 10 hit surrender": 3,
            "H15 10 hit surrender": 0,
            "H15 9 hit surrender": 2,
            "H15 1 hit surrender": 2,
        }.items()
    )
)

# A second entry, with this before its name, says that the counter entered a published number
# themselves, at a table where the solver's differs. Such a number holds like any other of theirs.
_ENTERED = "own "
# Another, with this before its name, holds the decks that an unbalanced count's index is for.
_DECKS = "at "


def with_index(indices: OwnIndices, computed: Deviation, index: int) -> OwnIndices:
    """Sets the counter's index for a deviation, which is given as the solver found it."""
    changed = dict(indices) | {computed.name: index}
    changed.pop(_ENTERED + computed.name, None)
    if index != computed.index and (computed.name, index) in PUBLISHED:
        changed[_ENTERED + computed.name] = index
    return tuple(sorted(changed.items()))


def entered_at(indices: OwnIndices, name: str, system: System, decks: int) -> OwnIndices:
    """Notes the decks that an index has just been entered for, where that matters."""
    noted = {_DECKS + name: decks} if system.imbalance else {}
    return tuple(sorted((dict(indices) | noted).items()))


def moved_to(indices: OwnIndices, system: System, decks: int) -> OwnIndices:
    """Moves each index to where it means the same in a shoe of so many decks."""
    own = dict(indices)
    return tuple(
        (name, system.for_decks(index, own.get(_DECKS + name) or decks, decks))
        for name, index in indices
    )


def has_published_set(indices: OwnIndices) -> bool:
    """Tells whether the counter has an index for every play of the published set."""
    own = dict(indices)
    return all(name in own for name, _ in PUBLISHED)


def taken_as_published(indices: OwnIndices) -> dict[str, int]:
    """Picks out the indices that came with the published set, and have not been edited since."""
    if not has_published_set(indices):
        return {}
    own = dict(indices)
    return {
        name: index
        for name, index in PUBLISHED
        if own[name] == index and _ENTERED + name not in own
    }


def entered_by_hand(indices: OwnIndices) -> dict[str, int]:
    """Picks out the indices that the counter has entered themselves."""
    published = taken_as_published(indices)
    return {name: index for name, index in indices if name not in published}


def as_memorised(deviations: Iterable[Deviation], indices: OwnIndices) -> list[Deviation]:
    """Gives the solver's deviations the numbers that the counter has entered.

    An index for a play that does not change at this table is left out.
    """
    entered = entered_by_hand(indices)
    return [found._replace(index=entered.get(found.name, found.index)) for found in deviations]
