"""Each rule on a game's page has a test that names it, and nothing cites a rule that is not there."""

import re

import pytest

from game.titles.catalogue import TITLES

RULE_ID = re.compile(r"\b[A-Z]{2}-\d+\b")


@pytest.mark.parametrize("title", TITLES)
def test_rules_page_code_and_tests_name_the_same_rules(title, project):
    folder = title.replace("-", "_")
    rules = set(
        re.findall(r"\*\*([A-Z]{2}-\d+)\*\*", (project / "docs" / f"{title}.md").read_text(encoding="utf-8"))
    )
    tests = "".join(
        path.read_text(encoding="utf-8") for path in (project / "tests/titles" / folder).glob("test_*.py")
    )
    code = "".join(
        path.read_text(encoding="utf-8") for path in (project / "game/titles" / folder).rglob("*.py")
    )
    named = {rule for comment in re.findall(r":  # (.*)", tests) for rule in RULE_ID.findall(comment)}
    assert named == rules != set()
    assert set(RULE_ID.findall(code)) <= rules
