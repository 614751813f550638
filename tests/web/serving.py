"""The players' page on loopback, from the command line or from the app."""

import re
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from urllib.parse import urlsplit

from starcombat_tui.web.settings import WebSettings
from tests.terminal import STARCOMBAT

_NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def served(*words, program=STARCOMBAT):
    """Its address."""
    command = [*program, "view", *map(str, words), "--web", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()
        complaints = server.stderr.read()
        assert not complaints, complaints


def keep_to_loopback():
    """Where the app will serve, when it is asked to."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        return WebSettings(host="127.0.0.1", port=free.getsockname()[1]).saved()


def address_in(text):
    return re.search(r"http://\S+/\w+/", text)[0]


def fetch(address, **options):
    """The status, the body and the headers."""
    try:
        reply = _NO_PROXY.open(urllib.request.Request(address, **options), timeout=60)
    except urllib.error.HTTPError as refusal:
        reply = refusal
    with reply:
        return reply.status, reply.read().decode(), reply.headers


def connected(address):
    return socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=60)


def following(address):
    """A connection that is sent each scene, as a page's is."""
    connection = connected(address)
    connection.sendall(f"GET {urlsplit(address).path}events HTTP/1.1\r\nHost: table\r\n\r\n".encode())
    return connection


def heard_until(connection, words):
    heard = b""
    while words.encode() not in heard:
        heard += (more := connection.recv(65536))
        assert more, f"it ended before {words!r}"
    return heard.decode(errors="replace")


def is_listening(address):
    try:
        connected(address).close()
    except ConnectionError:
        return False
    return True


def eventually(holds):
    for _ in range(1200):
        if holds():
            return True
        time.sleep(0.05)
    return False
