"""The steps from format 1 to today's, for the database and exports alike."""

from .steps import Step

# Only ever add at the end, and never change a released step: there is data that has been through it.
STEPS: tuple[Step, ...] = ()
FORMAT = 1 + len(STEPS)


def steps_from(found: int) -> tuple[Step, ...]:
    """Those that data in this format has yet to go through."""
    return STEPS[found - 1 :]
