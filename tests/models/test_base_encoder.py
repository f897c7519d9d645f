"""Fetching the base encoder with the hub's real client, from a server on the loopback address."""

import errno
import os
import socket
import threading
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

import spacy_disc
from spacy_disc.models import base_encoder

COMMIT = "a" * 40
FILES = {
    "config.json": b"""{"model_type": "bert", "hidden_size": 8, "num_attention_heads": 2,
        "max_position_embeddings": 16, "intermediate_size": 16, "num_hidden_layers": 1}""",
    "vocab.txt": "[PAD]\n票\n".encode(),
}


class Hub(BaseHTTPRequestHandler):
    """The model's name chooses the answer: `status/404` is an error, and `web/page` is no hub's."""

    def do_HEAD(self):
        _, owner, model, *_, file = self.path.split("/")
        self.send_response(int(model) if owner == "status" else 200)
        self.body = FILES[file] if owner == "some" else b""
        if self.body:
            self.send_header("X-Repo-Commit", COMMIT)
            self.send_header("ETag", f'"{sha1(self.body).hexdigest()}"')
        self.send_header("Content-Length", str(len(self.body)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.body)

    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def host(tmp_path, monkeypatch):
    """An empty cache, and a mirror that is named after the client was imported."""
    monkeypatch.delenv(base_encoder.FOLDER_VARIABLE, raising=False)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def closed_port(host, monkeypatch):
    """Ours, and refusing connections until it is told to listen."""
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://name:secret@127.0.0.1:{port.getsockname()[1]}")
        yield port


def refusal(name="some/encoder"):
    with pytest.raises(spacy_disc.InputError) as raised:
        base_encoder.base_settings(name, COMMIT)
    message = str(raised.value)
    assert "\n" not in message and "secret" not in message
    assert name in message and "HF_ENDPOINT" in message and "SPACY_DISC_BASE_ENCODER" in message
    return message


def test_a_mirror_serves_it_once_and_then_the_cache_does(monkeypatch):
    settings = base_encoder.base_settings("some/encoder", COMMIT)
    assert settings["vocabulary"] == ["[PAD]", "票"]
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert base_encoder.base_settings("some/encoder", COMMIT) == settings


def test_offline_mode(monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert "offline mode is on (HF_HUB_OFFLINE" in refusal()


def test_no_connection(closed_port):
    assert f"no connection to 127.0.0.1:{closed_port.getsockname()[1]}" in refusal()


def test_a_server_that_never_answers(closed_port, monkeypatch):
    closed_port.listen()
    monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 0.1)
    assert "timed out" in refusal()


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("status/404", "its config.json was not found at {host}"),
        ("status/401", "its config.json was not found at {host}"),
        ("status/403", "{host} answered HTTP 403"),
        ("web/page", "{host} does not answer as a model hub does"),
    ],
)
def test_an_answer_without_the_file(host, name, reason):
    assert reason.format(host=host) in refusal(name)


def test_a_mirror_typed_without_its_scheme(host, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", host)
    assert "HF_ENDPOINT does not start with https://" in refusal()


def test_a_full_disk(tmp_path, monkeypatch):
    def fill(*arguments, **settings):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr("huggingface_hub.file_download.http_get", fill)
    assert f"no space is left in {tmp_path}" in refusal()


def test_a_cache_that_cannot_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "file"))
    assert "cannot be written" in refusal()
