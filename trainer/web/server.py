"""Finds a port, and says where the trainer can be reached."""

import errno
import ipaddress
import secrets
import socket
from contextlib import suppress
from pathlib import Path

from trainer.errors import TrainerError

DEFAULT_PORT = 8167
_PORTS_TRIED = 20


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def listen(host: str, port: int | None) -> socket.socket:
    """A port that was asked for is that one or an error; the default gives way to the next free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for tried in [port] if port is not None else range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED):
        try:
            return socket.create_server((host, tried), family=family)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise TrainerError(
                    f"Cannot listen on {host}, port {tried}: {getattr(error, 'strerror', error)}."
                ) from None
    raise TrainerError(
        f"Port {tried} is in use, perhaps by a trainer that is already running. Choose another with --port."
    )


def address(host: str, port: int, secret: str | None) -> str:
    if host in ("0.0.0.0", "::", ""):
        host = _own_address()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/" + (f"?key={secret}" if secret else "")


def network_secret(home: Path) -> str:
    """Kept, so that a phone stays linked. Deleting the file makes a new one."""
    path = home / "network-key"
    with suppress(OSError, ValueError):
        if len(kept := path.read_text().strip()) >= 20:
            return kept
    secret = secrets.token_urlsafe(18)
    with suppress(OSError):
        path.touch(0o600)
        path.write_text(secret)
    return secret


def _own_address() -> str:
    # Connecting a datagram socket sends nothing; it only makes the system choose the outward address.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()
