import subprocess
import sys

from machine import ROOT

SUMS = """from fractions import Fraction
def add(floats: list[float], mixed: list[Fraction | float], exact: list[Fraction]) -> float:
    print(sum(floats))
    print(sum(each / 2 for each in range(3)))
    print(sum(mixed))
    print(sum([1, 2], 0.5))
    print(sum(exact), sum(each > 0 for each in floats), sum([(1.5,)], ()))
    half: float = sum(range(3)) / 2
    return sum(floats)
"""


def test_the_lint_refuses_a_sum_of_floats_and_no_other(tmp_path):
    (tmp_path / "cubecards").mkdir()
    (tmp_path / "cubecards/__init__.py").touch()
    (tmp_path / "cubecards/sums.py").write_text(SUMS)
    command = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "cubecards/sums.py"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert [line.split(":")[1] for line in said.splitlines() if "math.fsum" in line] == ["3", "4", "5", "6", "9"], said
