"""Data that the build makes from registry packages."""

from tools.site.packs import Files


def files() -> Files:
    """Each part's compressed pack, by name."""
    return {}
