"""Keep the credentials of indexes and proxies out of what installers print, which ends up in logs and RUNs."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

_URL = re.compile(r"(?P<scheme>\b[a-z][a-z0-9+]*://)(?P<rest>\S*[^\s`'\")])", re.IGNORECASE)
_USER_AND_PASSWORD = re.compile(r"(?:\w+://)?([^:/@]*)(?::(.*))?@")
_HIDDEN = "***"


def hide_secrets(text: str, addresses: Iterable[str]) -> str:
    """Cut every URL down to its host. The secrets of `addresses` also go where they stand alone, as in a server's
    complaint, or where an address was too malformed to be printed as a URL."""
    text = _URL.sub(lambda url: url["scheme"] + _host(url["rest"]) + "/" + _HIDDEN, text)
    secrets = {form for address in addresses for secret in _secrets(address) for form in (secret, unquote(secret))}
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, _HIDDEN)
    return text


def _host(address: str) -> str:
    authority = re.split(r"[/?#]", address)[0]
    if "@" in address.removeprefix(authority):  # a password with a bare slash in it, perhaps
        return _HIDDEN
    return authority.rpartition("@")[2]


def _secrets(address: str) -> Iterator[str]:
    if address.startswith("file:") or ("://" not in address and Path(address).expanduser().exists()):
        return
    if credentials := _USER_AND_PASSWORD.match(address):
        yield from filter(None, [credentials[2] or credentials[1]])
    rest = address.split("://", 1)[-1]
    host = _host(rest)
    for piece in re.split(r"[/?#&=@:]", rest):
        is_word = piece.isalpha() and piece.islower() and len(piece) < 12  # "simple", "packages"
        if len(piece) >= 6 and not is_word and piece not in host:
            yield piece
