"""From a project to its output folder."""

from cubecards.build.engine import Built, build

__all__ = ["Built", "build"]
