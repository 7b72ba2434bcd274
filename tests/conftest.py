import os

import pytest

os.environ["JUNGLETABLE_LANG"] = "en"

# Browser tests that would take the plain test command past 12 minutes.
SLOW_FILES = [
    f"tests/browser/test_{name}.py"
    for name in (
        "access",
        "days",
        "editors",
        "forfeits",
        "friends",
        "history",
        "host",
        "layout",
        "learning",
        "module_editor",
        "modules",
        "network",
        "players",
        "puzzles",
        "review",
        "seats",
        "sharing",
        "short_turns",
        "study",
        "table",
        "taps",
        "tournament_evening",
        "tournaments",
        "wording",
    )
]


def pytest_addoption(parser):
    parser.addoption(
        "--all-browsers",
        action="store_true",
        help="also run the slower browser tests, and test the built app, WebKit and Firefox",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "all_browsers: runs only with --all-browsers")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all-browsers"):
        asked = {argument.partition("::")[0] for argument in config.args}
        slow = tuple(file for file in SLOW_FILES if file not in asked)
        left_out = [
            item
            for item in items
            if item.get_closest_marker("all_browsers") or item.nodeid.startswith(slow)
        ]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skipped test is a failure."""
    report = yield
    if report.skipped and os.environ.get("JUNGLETABLE_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def built_app(tmp_path_factory):
    """The folder that `scripts/site` writes."""
    from filelock import FileLock

    from scripts.site_builder.site import build_site

    folder = tmp_path_factory.mktemp("app")
    with FileLock(tmp_path_factory.getbasetemp().parent / "site.lock"):  # its caches are shared
        build_site(folder, None)
    return folder
