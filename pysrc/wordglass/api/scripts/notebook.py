"""A script as a Jupyter notebook."""

import json
from collections.abc import Iterable

INSTALLING = "It needs the `wordglass` package: run `pip install .` in a copy of its repository."


def notebook_of(title: str, file: str | None, sources: Iterable[str]) -> str:
    about = f"# {title}\n\n{INSTALLING}"
    if file:
        about += (
            f" It reads the documents from `{file}`, which has to be in the same folder. "
            "“Show the Python” in the lab has a button that downloads it."
        )
    elif file is not None:
        about += " The documents are in the first cell."
    opening: dict[str, object] = {"cell_type": "markdown", "source": about}
    code: list[dict[str, object]] = [
        {"cell_type": "code", "execution_count": None, "outputs": [], "source": source}
        for source in sources
    ]
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
        },
        "cells": [
            {"id": f"cell-{number}", "metadata": {}, **cell}
            for number, cell in enumerate([opening, *code])
        ],
    }
    return json.dumps(notebook, indent=1) + "\n"
