"""How far the player has come in a set of questions, as a plain value."""

from typing import Any, Generic, NamedTuple, TypeVar

from blackjack.engine.rules import HOUSE_RULES, Rules

Asked = TypeVar("Asked")
"""The plain value that holds one question, such as a hand's cards and its right play."""


class Reply(NamedTuple):
    """What the player answered to one question."""

    given: str
    """A move's name, or a number."""
    cost: float | None = None
    """0 if it was right. None until it is marked, which is also when it counts as progress."""


class Attempt(NamedTuple):
    """What has happened since the question on show was put."""

    glances_passed: int | None = None
    """For cards that are shown a few at a time, how many lots have gone by. None before Start."""
    milliseconds: float = 0
    """How long the cards have been on show."""
    has_lost_time: bool = False
    """Whether they were on show for longer than that, as when a reload cuts a glance short."""
    is_late: bool = False
    """Whether the clock has run out."""
    is_hinted: bool = False
    """Whether the player has asked for the hint."""


class QuizState(NamedTuple, Generic[Asked]):
    """One set: its rules, the questions dealt so far, the replies, and which is on show."""

    rules: Rules = HOUSE_RULES
    """Of the table that it began at."""
    compared_with: Rules | None = None
    """In a set about the differences between two tables, the other one."""
    subject: str = ""
    """What `Quiz.subject` last gave."""
    option: str | None = None
    """What the player has chosen to be asked, where there is a choice."""
    number: int = 0
    """Which set this is, from 1."""
    size: int = 0
    questions: tuple[Asked, ...] = ()
    replies: tuple[Reply, ...] = ()
    position: int = 0
    """Of the question on show, from 0. It is `size` once the result is on show."""
    attempt: Attempt = Attempt()

    @property
    def question(self) -> Asked:
        return self.questions[self.position]

    @property
    def reply(self) -> Reply | None:
        """The reply to the question on show, if it has one."""
        return self.replies[self.position] if self.position < len(self.replies) else None

    @property
    def is_marked(self) -> bool:
        """Whether the question on show has its verdict."""
        return self.reply is not None and self.reply.cost is not None

    @property
    def is_begun(self) -> bool:
        return bool(self.replies) or self.attempt.glances_passed is not None

    @property
    def is_finished(self) -> bool:
        """Whether every question has its verdict."""
        return 0 < self.size == len(self.replies) and self.replies[-1].cost is not None

    @property
    def shows_result(self) -> bool:
        return 0 < self.size == self.position

    @property
    def right_answers(self) -> int:
        return sum(reply.cost == 0 for reply in self.replies)

    @property
    def missed(self) -> list[Asked]:
        answered = zip(self.questions, self.replies, strict=False)
        return [question for question, reply in answered if reply.cost]

    def with_reply(self, reply: Reply) -> "QuizState[Asked]":
        """Sets the reply to the question on show."""
        return self._replace(replies=(*self.replies[: self.position], reply))

    def at_next_question(self) -> "QuizState[Asked]":
        return self._replace(position=self.position + 1, attempt=Attempt())


def empty_state(question_type: Any) -> QuizState[Any]:
    """Makes a state whose own type names the type of its questions.

    A stored state is read back by its fields' types, so `Asked` has to be filled in.
    """
    fields = QuizState.__annotations__ | {"questions": tuple[question_type, ...]}
    state: QuizState[Any] = type("QuizState", (QuizState,), {"__annotations__": fields})()
    return state
