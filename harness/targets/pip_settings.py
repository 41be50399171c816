"""The index settings that the user gave pip, in the form that other installers take."""

import ast
import logging
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from harness.common.errors import TargetError

_LOCATIONS = ("index-url", "extra-index-url", "find-links")
_TRUE = ("y", "yes", "t", "true", "on", "1")


@cache
def pip_settings() -> dict[str, str]:
    """As `pip install` would see them: its variables over its section over the global one. Empty ones do not count."""
    command = [sys.executable, "-P", "-m", "pip", "config", "list"]
    loud = os.environ | {"PIP_QUIET": "0"}  # a quiet pip lists nothing
    listing = subprocess.run(command, capture_output=True, text=True, env=loud, check=False)
    if listing.returncode:  # pip's own message quotes the faulty line, which may hold a password
        raise TargetError("cannot read pip's settings: `python -m pip config list` says what is wrong with them")
    entries = re.findall(r"^(global|install|:env:)\.([\w-]+)=(.*)$", listing.stdout, re.MULTILINE)
    return {
        key: value
        for wanted in ("global", "install", ":env:")
        for section, key, text in entries
        if section == wanted and (value := ast.literal_eval(text))
    }


def index_arguments() -> list[str]:
    """For uv."""
    settings = pip_settings()
    arguments = ["--index-strategy", "unsafe-best-match"]  # pip's rule: the best version on any index
    for key in _LOCATIONS:
        for location in map(os.path.expanduser, settings.get(key, "").split()):
            if key != "index-url" and _is_missing_folder(location):
                logging.getLogger(__name__).warning("warning: a folder in pip's %s does not exist", key)
            else:
                arguments += [f"--{key}", location]
    for host in settings.get("trusted-host", "").split():
        arguments += ["--trusted-host", host]
    if settings.get("no-index", "").lower() in _TRUE:
        arguments.append("--no-index")
    return arguments


def network_variables() -> dict[str, str]:
    settings = pip_settings()
    files = {"cert": "SSL_CERT_FILE", "client-cert": "SSL_CLIENT_CERT"}
    variables = {name: os.path.expanduser(settings[key]) for key, name in files.items() if key in settings}
    if "proxy" in settings:
        variables |= dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY"), settings["proxy"])
    return variables


def configured_addresses() -> list[str]:
    """Whatever names an index, a channel or a proxy, and so may hold a credential."""
    values = [pip_settings().get(key, "") for key in (*_LOCATIONS, "proxy")]
    is_address = re.compile(r"(HTTPS?|ALL)_PROXY|UV_\w*(INDEX|INDEX_URL|FIND_LINKS)|\w+_CHANNEL", re.IGNORECASE)
    values += [value for name, value in os.environ.items() if is_address.fullmatch(name)]
    return [address for value in values for address in value.split()]


def _is_missing_folder(location: str) -> bool:
    if location.startswith("file:"):
        return not Path(unquote(urlsplit(location).path)).exists()
    return "://" not in location and not Path(location).exists()
