"""Makes `examples/tutorial.ipynb` from the tutorial's page: python -m scripts.notebook"""

import json
import re

from scripts.environment import ROOT

PAGE = ROOT / "docs" / "bot-authors" / "tutorial.md"
NOTEBOOK = ROOT / "examples" / "tutorial.ipynb"


def notebook_text() -> str:
    cells: list[dict[str, object]] = []
    for index, part in enumerate(
        re.split(r"```python\n(.*?)```", PAGE.read_text("utf-8"), flags=re.S)
    ):
        if index % 2:
            cell = {"cell_type": "code", "execution_count": None, "outputs": list[object]()}
        else:
            cell = {"cell_type": "markdown"}
            part = re.sub(r"\]\((?!http|#)", "](../docs/bot-authors/", part)
        if source := part.strip().splitlines(keepends=True):
            cells.append({**cell, "id": f"cell-{index}", "metadata": {}, "source": source})
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    whole = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    NOTEBOOK.write_text(notebook_text(), "utf-8")
