import ast
import doctest
import inspect
import re
from importlib import metadata
from pathlib import Path

import pytest

import omegaboard as ob
from omegaboard import _core


def test_it_is_installed_with_the_projects_version(root):
    assert not Path(ob.__file__).is_relative_to(root / "python")
    version = re.search(r"project\(omegaboard VERSION (\S+)", (root / "CMakeLists.txt").read_text())[1]
    assert ob.__version__ == metadata.version("omegaboard") == version
    assert Path(ob.__file__).with_name("py.typed").exists()


def test_the_bindings_include_only_public_headers(root):
    text = "".join(path.read_text() for path in (root / "python/bindings").iterdir())
    assert {header.count("/") for header in re.findall(r"#include <omegaboard/(.*)>", text)} == {1}
    assert "detail::" not in text


def test_the_stubs_name_what_the_module_has():
    stubs = ast.parse(Path(ob.__file__).with_name("_core.pyi").read_text()).body
    declared = {node.name: node for node in stubs if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    assert set(declared) == {name for name, value in vars(_core).items() if callable(value)}
    for name, node in declared.items():
        if isinstance(node, ast.FunctionDef):
            with pytest.raises(TypeError, match=f"expected {len(node.args.posonlyargs)} items"):
                getattr(_core, name)(*[None] * 9)
    methods = {node.name for node in declared["Ordinal"].body if isinstance(node, ast.FunctionDef)}
    assert methods - set(dir(object)) == set(dir(ob.Ordinal)) - set(dir(object)) - {"__module__"}


@pytest.mark.parametrize("module", [ob, ob.games])
def test_docstrings(module):
    for name in module.__all__:
        thing = getattr(module, name)
        members = vars(thing).items() if isinstance(thing, type) else []
        for member in [thing, *(getattr(thing, key) for key, _ in members if not key.startswith("_"))]:
            assert not (callable(member) or isinstance(member, property)) or inspect.getdoc(member), member
    result = doctest.testmod(module)
    assert result.attempted and not result.failed


def test_the_manuals_page(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (root / "docs/python.md").read_text().replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0))
    assert result.attempted > 10 and not result.failed
