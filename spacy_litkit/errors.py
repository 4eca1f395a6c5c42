"""Faults that a user can mend. The command line prints each as one line."""


class LitkitError(ValueError):
    """Bad input or settings. The message names the cause and the remedy."""


class MissingAnnotationError(LitkitError):
    """A Doc lacks something that an earlier component should have written."""

    def __init__(self, what: str, component: str) -> None:
        super().__init__(what, component)

    def __str__(self) -> str:
        what, component = self.args
        return (
            f"This Doc has no {what}. Add {component} to the pipeline, "
            "or move it before the step that needs it."
        )


class LitkitWarning(UserWarning):
    """The work goes on, but the user should know."""
