"""A mistake in a text whose file is not known yet."""


class TextError(Exception):
    """A mistake at some offset in a text."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset
