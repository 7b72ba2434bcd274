import os

import pytest

os.environ["JUNGLETABLE_LANG"] = "en"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skipped test is a failure."""
    report = yield
    if report.skipped and os.environ.get("JUNGLETABLE_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report
