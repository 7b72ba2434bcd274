"""What has changed between two JSON values, for a reader that has the first.

A patch is `[value]` to replace a value, and `[]` to delete a key. Otherwise it is an object, with a
patch for each key or index that has changed. `web/client/patches.js` applies it.
"""

from typing import Any

_MISSING = object()


def patch_of(old: Any, new: Any) -> Any:
    """A list that has shrunk is replaced whole."""
    if type(old) is dict and type(new) is dict:
        patch = {
            key: patch_of(before, value)
            for key, value in new.items()
            if (before := old.get(key, _MISSING)) is not value and before != value
        }
        if not old.keys() <= new.keys():
            patch |= {key: [] for key in old.keys() - new.keys()}
        return patch
    is_list = type(old) is list and type(new) is list and 0 < len(old) <= len(new)
    if is_list and type(new[0]) is dict:
        return {
            str(at): patch_of(before, value)
            for at, value in enumerate(new)
            if (before := old[at] if at < len(old) else _MISSING) is not value and before != value
        }
    return [new]
