"""pip's settings, and their secrets, against folders and a server on the loopback interface."""

import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.common.errors import TargetError
from harness.targets.environments import interpreter
from harness.targets.installer import uv
from harness.targets.pip_settings import index_arguments, pip_settings
from harness.targets.redaction import hide_secrets
from harness.targets.releases import recipe
from harness.targets.spec import parse_target
from support import ROOT, opconform

pytestmark = pytest.mark.usefixtures("bare")

SECRET = "s3cr3tT0ken"


def write_wheel(folder, name, version, *metadata, python="py3"):
    stem = f"{name.replace('-', '_')}-{version}"
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / f"{stem}-{python}-none-any.whl", "w") as wheel:
        lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}", *metadata]
        wheel.writestr(f"{stem}.dist-info/METADATA", "\n".join(lines) + "\n")
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")


@pytest.fixture
def wheels(tmp_path):
    for name, version in ("jax", "0.0.1"), ("numpy", "1.19"), ("setuptools", "1"), ("protobuf", "3"):
        write_wheel(tmp_path / "my-wheels", name, version)
    for name in "flax", "optax":
        write_wheel(tmp_path / "my-wheels", name, "0.0.1")
    return tmp_path / "my-wheels"


def install(progress=lambda line: None):
    return interpreter(parse_target("jax@0.0.1"), progress)


class Complaining(BaseHTTPRequestHandler):
    """Fails, and quotes the request."""

    def do_GET(self):
        self.server.requests.append(self.path)
        body = f'{{"title": "bad token {SECRET}", "detail": "{self.path}"}}'.encode()
        self.send_response(500)
        self.send_header("Content-Type", "application/problem+json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Complaining) as running:
        running.requests, running.host = [], f"127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.mark.parametrize("yes", ["y", "T"])
def test_no_index_is_obeyed_in_any_of_pips_spellings(bare, server, wheels, yes):
    bare.setenv("PIP_INDEX_URL", f"http://{server.host}/simple")
    bare.setenv("PIP_NO_INDEX", yes)
    bare.setenv("PIP_FIND_LINKS", str(wheels))
    assert install().exists()
    assert not server.requests


def test_a_tilde_is_expanded_and_a_missing_folder_is_passed_over(bare, tmp_path, wheels, caplog):
    bare.setenv("PIP_FIND_LINKS", f"{(tmp_path / 'gone').as_uri()} ~/my-wheels {tmp_path / 'lost'}")
    bare.setenv("PIP_EXTRA_INDEX_URL", (tmp_path / "gone").as_uri())
    assert install().exists()
    assert caplog.text.count("does not exist") == 3


def test_a_quiet_pip_and_an_empty_variable_hide_no_setting(bare, tmp_path):
    (tmp_path / "pip.conf").write_text("[global]\nquiet = 2\nfind-links = here\nproxy = a\n[install]\nproxy = b\n")
    bare.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    bare.setenv("PIP_FIND_LINKS", "")
    assert (pip_settings()["find-links"], pip_settings()["proxy"]) == ("here", "b")


def test_pips_proxy_comes_before_the_environments(bare, server):
    bare.setenv("PIP_INDEX_URL", f"http://{server.host}/simple")
    bare.setenv("PIP_PROXY", f"http://user:{SECRET}@{server.host}")
    bare.setenv("HTTP_PROXY", "not a URL")
    with pytest.raises(TargetError) as raised:
        install()
    assert server.requests[0].startswith("http://")  # as one asks a proxy
    assert SECRET not in str(raised.value)


@pytest.mark.parametrize(
    ("variable", "address"),
    [
        ("PIP_INDEX_URL", "http://user:{secret}@{host}/simple"),
        ("PIP_INDEX_URL", "http://{secret}@{host}/simple"),
        ("PIP_INDEX_URL", "me:{secret}@{host}/simple/"),
        ("PIP_INDEX_URL", "http://{host}:bad-port/{secret}/simple"),
        ("PIP_EXTRA_INDEX_URL", "http://{host}/simple?token={secret}"),
        ("PIP_FIND_LINKS", "http://{host}/a-very-long-path-that-would-be-wrapped-in-a-message/{secret}/wheels.html"),
        ("UV_EXTRA_INDEX_URL", "http://{host}/{secret}/simple"),
    ],
)
def test_no_secret_is_in_an_error_or_a_line_of_progress(bare, server, variable, address):
    bare.setenv(variable, address.format(secret=SECRET, host=server.host))
    lines = []
    with pytest.raises(TargetError, match="cannot install") as raised:
        install(lines.append)
    assert SECRET not in "".join([*lines, str(raised.value)])


def test_a_broken_pip_conf_is_not_quoted(bare, tmp_path):
    (tmp_path / "pip.conf").write_text(f"index-url = {SECRET}\n")
    bare.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    with pytest.raises(TargetError, match="pip config list") as raised:
        install()
    assert SECRET not in str(raised.value)


def test_no_secret_reaches_a_run_or_the_terminal(bare, tmp_path, server):
    bare.setenv("PIP_INDEX_URL", f"http://{server.host}/{SECRET}/simple")
    bare.setenv("OPCONFORM_CONDA_CHANNEL", f"http://{server.host}/{SECRET}/conda-forge")
    result = opconform("run", ROOT / "cases/nan.yaml", "-t", "jax", "-t", "caffe2", "--out", "run", cwd=tmp_path)
    assert result.returncode == 3
    assert {path.split("/")[2] for path in server.requests} == {"simple", "conda-forge"}
    assert server.host in (tmp_path / "run" / "run.json").read_text()
    texts = [result.output, *(file.read_text(errors="replace") for file in (tmp_path / "run").iterdir())]
    assert not any(SECRET in text for text in texts)


@settings(derandomize=True, deadline=None)
@given(
    st.text("abXY019/@:#?&=%+-_'", max_size=8),
    st.sampled_from(["https://me:{}@host/simple", "https://host/{}/simple", "https://host/?key={}", "me:{}@host:80"]),
    st.booleans(),
)
def test_a_secret_of_any_characters_is_hidden_however_it_is_quoted(middle, form, escaped):
    secret = f"QQQQQQ{middle}ZZZZZZ"
    address = form.format(quote(secret, safe="") if escaped else secret)
    hidden = hide_secrets(f"cannot fetch `{address}`: ({address}/jax/) {secret}", [address])
    assert hidden.startswith("cannot fetch `")
    assert "QQ" not in hidden and "ZZ" not in hidden


@pytest.mark.parametrize("label", ["tensorflow@2.14.0", "tensorflow@2.14.1", "tensorflow@2.15.0", "paddle@1.8.5"])
def test_a_cuda_recipe_resolves_among_the_files_that_pypi_has(bare, tmp_path, wheels, label):
    extra = "Provides-Extra: and-cuda"
    for version, needs in ("2.14.0", "tensorrt"), ("2.14.1", "tensorrt"), ("2.15.0", "tensorrt-libs"):
        write_wheel(wheels, "tensorflow", version, extra, f"Requires-Dist: {needs}; extra == 'and-cuda'")
    write_wheel(wheels, "tensorflow", "2.15.0.post1", extra)
    write_wheel(wheels, "tensorrt", "8.5.3.1", python="cp310")
    write_wheel(wheels, "paddlepaddle-gpu", "1.8.5.post107")
    bare.setenv("PIP_FIND_LINKS", str(wheels))
    pythons, requirements = recipe(parse_target(f"{label}:cuda"))
    (tmp_path / "wanted.in").write_text("\n".join(requirements))
    lines = []
    uv(
        ["pip", "compile", "--python-version", pythons[0], *index_arguments(), str(tmp_path / "wanted.in")],
        lines.append,
    )
    assert any(f"=={label.partition('@')[2]}" in line for line in lines)
