"""One file from the model hub or its cache, or the reason in a few words why it cannot be had."""

import errno
import os
import socket
import ssl
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import huggingface_hub
from huggingface_hub import constants
from huggingface_hub.errors import FileMetadataError, HfHubHTTPError

_NO_ROUTE = (errno.ENETDOWN, errno.ENETUNREACH, errno.EHOSTUNREACH)


class FetchError(Exception):
    """The message is a clause that says why."""


def fetch(name: str, revision: str | None, file: str) -> Path:
    """The file's path in the hub's cache. It goes online only if the file is not there."""
    cached = huggingface_hub.try_to_load_from_cache(name, file, revision=revision)
    if isinstance(cached, str):
        return Path(cached)
    if constants.HF_HUB_OFFLINE:
        raise FetchError("offline mode is on (HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE)")
    # The client reads this variable on import, and would miss a value that a program sets later.
    endpoint = (os.environ.get("HF_ENDPOINT") or constants.ENDPOINT).rstrip("/")
    if not endpoint.lower().startswith(("https://", "http://")):
        raise FetchError("HF_ENDPOINT does not start with https://")
    host = urlsplit(endpoint).netloc.rpartition("@")[2]  # without a password
    try:
        # Where a firewall drops packets, a download retries for minutes before it fails. This asks once.
        with suppress(HfHubHTTPError):
            url = huggingface_hub.hf_hub_url(name, file, revision=revision, endpoint=endpoint)
            huggingface_hub.get_hf_file_metadata(url, timeout=constants.HF_HUB_ETAG_TIMEOUT)
        return Path(huggingface_hub.hf_hub_download(name, file, revision=revision, endpoint=endpoint))
    except Exception as error:  # the hub's errors share no base class with those of its HTTP client
        raise FetchError(_reason(error, host, file)) from None


def _reason(error: BaseException, host: str, file: str) -> str:
    """The hub's HTTP client differs by version, so this goes by the built-in errors beneath."""
    causes = list(_causes(error))
    for cause in causes:
        # By the text, since the hub's native downloader gives no errno.
        if os.strerror(errno.ENOSPC) in str(cause):
            return f"no space is left in {constants.HF_HUB_CACHE} (HF_HUB_CACHE moves it)"
        if isinstance(cause, HfHubHTTPError) and cause.response is not None:
            status = cause.response.status_code
            if status in (401, 404):  # 401 is the hub's answer for a model that does not exist
                return f"its {file} was not found at {host} (HTTP {status})"
            return f"{host} answered HTTP {status}"
        if isinstance(cause, FileMetadataError):
            return f"{host} does not answer as a model hub does"
        if isinstance(cause, TimeoutError):
            return f"{host} timed out"
        if isinstance(cause, ssl.SSLCertVerificationError):
            return f"the certificate of {host} is not trusted"
        if isinstance(cause, OSError) and cause.strerror:
            if cause.filename:
                return f"{cause.filename} cannot be written ({cause.strerror}; HF_HUB_CACHE moves the cache)"
            if isinstance(cause, ConnectionError | socket.gaierror) or cause.errno in _NO_ROUTE:
                return f"there is no connection to {host} ({cause.strerror})"
            return f"the download from {host} failed ({cause.strerror})"
    return f"the download from {host} failed ({type(causes[-1]).__name__})"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__
