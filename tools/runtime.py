"""The Python runtime for the browser, for sites that serve it themselves."""

from pathlib import Path


def install(source: str | None) -> None:
    raise NotImplementedError


def installed() -> Path | None:
    return None
