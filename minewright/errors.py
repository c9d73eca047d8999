"""The ways in which a command ends without a traceback."""


class BadInputError(Exception):
    """The user gave something that cannot be used. The message names it and the cure."""


class UnavailableError(Exception):
    """A server, model or download could not be used. It is no skill's fault, and the run can resume."""


class BodyLostError(UnavailableError):
    """The bot's process or its connection ended. The body joins again at its next call."""


class LimitReached(Exception):  # noqa: N818 (it is how a run ends, and no error)
    """The message says which."""
