import os

import pytest

os.environ["JUNGLETABLE_LANG"] = "en"


def pytest_addoption(parser):
    parser.addoption(
        "--all-browsers",
        action="store_true",
        help="run everything: all browser tests, both databases, the built app, WebKit and Firefox",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "all_browsers: runs only with --all-browsers")
    config.addinivalue_line("markers", "journey: a browser test that the plain command runs too")
    config.addinivalue_line("markers", "one_database: checks input or rules, so SQLite is enough")


def pytest_collection_modifyitems(config, items):
    """So that the plain command stays under 12 minutes. A file that is named runs whole."""
    if config.getoption("--all-browsers"):
        return
    named = tuple(argument.partition("::")[0] for argument in config.args if ".py" in argument)

    def is_left_out(item):
        is_detail = "visit" in item.fixturenames and not item.get_closest_marker("journey")
        is_slow = is_detail or "postgresql" in item.name
        is_named = item.nodeid.startswith(named)
        return item.get_closest_marker("all_browsers") or (is_slow and not is_named)

    config.hook.pytest_deselected(items=[*filter(is_left_out, items)])
    items[:] = [item for item in items if not is_left_out(item)]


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
