"""Run by `run.py test --versions`. The name keeps it out of a plain run, which installs nothing."""

import pytest

from tools import running, versions
from tools.course import Course

COURSE = Course()


def comparable(record):
    return {typed: running.without_library_wording(output) for typed, output in record.outputs.items()}, record.files


@pytest.mark.parametrize("libraries", versions.LIBRARIES)
@pytest.mark.parametrize("example", COURSE.examples.values(), ids=lambda example: example.address)
def test_same_output(example, libraries):
    fresh = running.run(example, python=str(versions.python_with(libraries)))
    assert comparable(fresh) == comparable(COURSE.record(example.name))
