"""The manual names a test for each sentence of the solo sheet."""

import re
from pathlib import Path


def test_every_sentence_names_tests_that_exist(project):
    page = (project / "docs/on-mars-solo-sheet.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d+) \|.*\|(.*)\|$", page, re.MULTILINE)
    sources = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    tests = set(re.findall(r"def test_(\w+)", sources))

    assert [int(number) for number, _ in rows] == list(range(1, len(rows) + 1)) != []
    for _, cell in rows:
        assert set() != set(re.findall(r"`(\w+)`", cell)) <= tests
