import json
import shlex

import pytest


@pytest.fixture
def text(cubecards):
    """What `settle` prints for these arguments."""

    def run(arguments):
        result = cubecards("settle", *shlex.split(arguments))
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return run


@pytest.fixture
def answer(text):
    return lambda arguments: json.loads(text(f"{arguments} --json"))
