"""The difference between two JSON values, as a list of edits.

An edit is `[path, value]`, which sets a value or appends it to a list, or `[path]`, which deletes an
object's key. A path is a list of keys and indexes.
"""

from typing import Any

Edit = list[Any]


class PatchError(ValueError):
    pass


def diff(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> list[Edit]:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        edits: list[Edit] = [[[*path, key]] for key in old if key not in new]
        for key, value in new.items():
            edits += diff(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
        return edits
    if _holds_containers(old) and _holds_containers(new) and len(new) >= len(old):
        edits = [edit for index, item in enumerate(old) for edit in diff(item, new[index], (*path, index))]
        return edits + [[[*path, index], new[index]] for index in range(len(old), len(new))]
    return [[list(path), new]]


def apply(value: Any, edits: list[Edit]) -> Any:
    """Edit `value` in place and return it. Edits come from files, so nothing about them is assumed."""
    root = [value]
    for edit in edits:
        if len(edit) not in (1, 2) or not isinstance(edit[0], list):
            raise PatchError("an edit must be [path] or [path, value]")
        *way, last = 0, *edit[0]
        parent: Any = root
        for key in way:
            if not _has(parent, key):
                raise PatchError(f"the state has nothing at {edit[0]!r:.80}")
            parent = parent[key]
        if len(edit) == 1 and isinstance(parent, dict) and _has(parent, last):
            del parent[last]
        elif len(edit) == 2 and (_has(parent, last) or (isinstance(parent, dict) and isinstance(last, str))):
            parent[last] = edit[1]
        elif len(edit) == 2 and isinstance(parent, list) and last == len(parent):
            parent.append(edit[1])
        else:
            raise PatchError(f"the state has nothing at {edit[0]!r:.80}")
    return root[0]


def _holds_containers(value: Any) -> bool:
    """A list of plain values is shorter written whole than edit by edit."""
    return isinstance(value, list | tuple) and bool(value) and isinstance(value[0], dict | list | tuple)


def _has(parent: Any, key: Any) -> bool:
    if isinstance(parent, dict):
        return isinstance(key, str) and key in parent
    return isinstance(parent, list) and type(key) is int and 0 <= key < len(parent)
