"""Usage errors in the user's language. Typer has them in English only."""

import re

from jungletable.cli.output.terminal import words

_INVALID = r"Invalid value for (?P<name>'[^']*'): "
_COMPLAINTS = {
    r"Missing argument (?P<name>'[^']*')\.": "cli.usage.missing_argument",
    r"Missing option (?P<name>'.*')\.": "cli.usage.missing_option",
    r"No such command (?P<name>.*)\. Did you mean (?P<near>.*)\?": "cli.usage.near_command",
    r"No such command (?P<name>.*)\.": "cli.usage.unknown_command",
    r"No such option: (?P<name>.*) \(Possible options: (?P<near>.*)\)": "cli.usage.near_option",
    r"No such option: (?P<name>.*)": "cli.usage.unknown_option",
    r"Got unexpected extra argument\(s\) \((?P<name>.*)\)": "cli.usage.extra_arguments",
    r"Option (?P<name>'.*') does not take a value\.": "cli.usage.takes_no_value",
    r"Option (?P<name>'.*') requires an argument\.": "cli.usage.needs_value",
    _INVALID + "Input should be a valid integer.*": "cli.usage.not_integer",
    _INVALID + "Input should be a (?:valid|finite) number.*": "cli.usage.not_number",
    _INVALID + "Input should be less than or equal to (?P<limit>.*)": "cli.usage.too_large",
    _INVALID + "Input should be greater than or equal to (?P<limit>.*)": "cli.usage.too_small",
    _INVALID + "(?:Path|File|Directory) (?P<path>.*) is not readable.": "cli.usage.unreadable",
}


def usage_error(complaint: str) -> str:
    for pattern, key in _COMPLAINTS.items():
        if match := re.fullmatch(pattern, complaint, re.DOTALL):
            return words(key, **match.groupdict())
    return words("cli.usage.other", complaint=complaint)
