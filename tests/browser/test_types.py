"""The page's generated types match the Python ones. Needs no browser."""

import pytest

from scripts.page_types import CONVERTER, TARGET, page_types


def test_the_generated_types_are_current():
    if not CONVERTER.exists():
        pytest.skip("NO JSON2TS, SO THE PAGE'S TYPES ARE NOT CHECKED. Run: npm install")
    assert TARGET.read_text("utf-8") == page_types(), "run: python -m scripts.page_types"
