"""What a rule set tells the contract tests of itself."""

from starcombat_tui.refusal import Refusal
from tests.random_play import VALUES, random_command
from tests.table import fight


def seen(session):
    return session.play.freeze(), session.play.prompts


def rolls_of(session):
    return [entry.roll for entry in session.log() if entry.roll]


class Game:
    rules: str
    example: str
    manual: str
    """Its page in docs/."""

    def random_scenario(self, rng):
        """With a bit of everything."""
        raise NotImplementedError

    def random_fight(self, rng):
        return fight(self.random_scenario(rng), rng.randrange(999)).session

    def values(self):
        """For the slots of commands that the rule set has no suggestions for."""
        return {}

    def check(self, play):
        """Assert what must hold after every step."""

    def steps(self, rng, session, number):
        """Play random commands, and yield after each that makes a step. A refused one must change nothing."""
        values = VALUES | self.values()
        for _ in range(number):
            head, before = session.head, seen(session)
            try:
                session.do(random_command(rng, session, values), sure=True)
            except Refusal:
                assert (session.head, seen(session)) == (head, before)
            if session.head != head:
                yield
