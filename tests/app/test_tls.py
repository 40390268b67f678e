"""With a certificate, both public ports are reached only by TLS, in either wiring."""

import ssl
import subprocess
from contextlib import closing

import httpx
import pytest

from tests.app.shell import complaint, run
from tests.club.running import serving
from tests.system.deployment import Deployment


@pytest.fixture
def pair(tmp_path):
    certificate, key = tmp_path / "fullchain.pem", tmp_path / "privkey.pem"
    signing = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=club -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*signing.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    return str(certificate), str(key)


def _is_reached_only_by_tls(pages, api, host_token, certificate):
    status, trusting = ("status", "--token", host_token), {"GRPC_DEFAULT_SSL_ROOTS_FILE_PATH": certificate}
    assert "the club's host" in run(*status, "--server", f"https://{api}", **trusting).stdout
    assert "No club answers" in complaint(run(*status, "--server", api))
    with httpx.Client(verify=ssl.create_default_context(cafile=certificate), trust_env=False, timeout=60) as browser:
        assert "scarborough-1914" in browser.get(f"https://{pages}/join/{host_token}", follow_redirects=True).text
        with pytest.raises(httpx.TransportError):
            browser.get(f"http://{pages}/")


def test_an_embedded_club(tmp_path, pair):
    with serving(tmp_path / "club", tls_certificate=pair[0], tls_key=pair[1]) as club:
        pages, api = (url.partition("https://")[2] for url in (club.url, club.address))
        _is_reached_only_by_tls(pages, api, club.host.token, pair[0])


@pytest.mark.soak
def test_a_deployed_club(tmp_path, pair, broker_url, queue_prefix):
    tls = {"FLAGPLOT_TLS_CERTIFICATE": pair[0], "FLAGPLOT_TLS_KEY": pair[1], "FLAGPLOT_QUEUE_PREFIX": queue_prefix}
    with closing(Deployment(tmp_path, f"sqlite:///{tmp_path}/club.sqlite", broker_url, **tls)) as deployed:
        for process in [deployed.add(name) for name in ("eventlog", "club", "web")]:
            process.await_health()
        _is_reached_only_by_tls(f"127.0.0.1:{deployed.pages_port}", deployed.api, deployed.host_token, pair[0])
