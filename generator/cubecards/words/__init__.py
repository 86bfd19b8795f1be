"""Whole sentences by key, a module for each subject. The build hands the scripts those that they ask for."""

import re


class Words(dict[str, str]):
    """A sentence names its blanks in braces, and nothing else: the scripts fill them in too."""

    def __call__(self, key: str, /, **blanks: object) -> str:
        # A currency such as "kr." brings its own full stop.
        return re.sub(r"\.\.$", ".", self[key].format_map(blanks))
