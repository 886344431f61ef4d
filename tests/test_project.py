import ast
import re
from pathlib import Path

import pytest

from trainer.curriculum.check import Check

ROOT = Path(__file__).parents[1]
BELOW = {
    "rules": [],
    "analysis": ["rules"],
    "curriculum": ["analysis"],
    "drills": ["curriculum"],
    "storage": [],
    "study": ["drills", "storage"],
    "games": ["study"],
    "authoring": ["curriculum"],
    "web": ["games", "assembly", "archive"],
}


def allowed(package):
    return {package, "errors", "paths", "text"}.union(*map(allowed, BELOW.get(package, ())))


@pytest.mark.parametrize("package", BELOW)
def test_a_package_imports_only_what_lies_below_it(package):
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "trainer" / package).rglob("*.py")]
    modules = {node.module for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    assert {module.split(".")[1] for module in modules if module.startswith("trainer.")} <= allowed(package)


def test_the_manual_s_content_examples_pass_the_deep_check(tmp_path, shared):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "content.md").read_text(encoding="utf-8"), re.S)
    for number, example in enumerate(examples):
        (tmp_path / f"{number}.yaml").write_text(example)
    check = Check(tmp_path, shared.curriculum.terms, shared.judge)
    check.run()
    assert (len(check.files), check.faults) == (2, [])
