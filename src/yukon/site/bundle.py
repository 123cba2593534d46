"""Joins the page's modules into one script, so that building the site needs no Node.

It knows only the forms that Biome leaves in our source: named imports at the top, and exported
declarations. Each module keeps a scope of its own.
"""

import posixpath
import re
from graphlib import TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
_UNKNOWN_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*(?:/\*(?:[^*]|\*(?!/))*\*/|//.*)\n|/\*\* @type \{.*?\} \*/ ", re.MULTILINE)
_INDENT = re.compile(r"^\s+", re.MULTILINE)


def imports_of(folder: Path, name: str) -> dict[str, str]:
    """The modules that one imports, each with the names that it takes."""
    return {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), path)): names
        for names, path in _IMPORT.findall((folder / name).read_text("utf-8"))
    }


def script(folder: Path, entry: str) -> str:
    """Modules that import each other in a circle are an error."""
    imports, pending = {}, [entry]
    while pending:
        if (name := pending.pop()) not in imports:
            imports[name] = imports_of(folder, name)
            pending += imports[name]
    order = list(TopologicalSorter(imports).static_order())
    parts = []
    for number, name in enumerate(order):
        source = _IMPORT.sub("", (folder / name).read_text("utf-8"))
        exports = ",".join(found[2] for found in _EXPORT.finditer(source))
        body = _EXPORT.sub(r"\1", source)
        if unknown := _UNKNOWN_FORM.search(body):
            raise ValueError(f"{name}: the bundler does not know this form: {unknown[0]}")
        taken = "".join(f"const {{{names}}}=${order.index(path)};" for path, names in imports[name].items())
        parts.append(f"const ${number}=(()=>{{{taken}\n{body}return {{{exports}}};}})();\n")
    return stripped('(()=>{"use strict";\n' + "".join(parts) + "})();\n")


def stripped(source: str) -> str:
    """A script or a style sheet, without its indentation and the comments that have a line to themselves."""
    return _INDENT.sub("", _COMMENT.sub("", source))
