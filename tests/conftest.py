"""Settings shared by every test."""

import os

import matplotlib
import pytest
from hypothesis import settings

matplotlib.use("Agg")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-build", action="store_true", help="test the site in _build as it stands")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI, a missing tool must not pass for a working one."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Not allowed in CI. {report.longrepr[2]}"
    return report
