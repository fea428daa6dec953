import pytest

from services.gateway.store import Store
from shared.errors import NightdeskError
from shared.settings import Settings


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("NIGHTDESK_PORT", "eighty", "NIGHTDESK_PORT: Input should be a valid integer"),
        ("NIGHTDESK_NATS_URL", "http://hunter2.example", "NIGHTDESK_NATS_URL"),
        ("NIGHTDESK_CLOCK", "noon", "NIGHTDESK_CLOCK"),
        ("NIGHTDESK_CLOCK", '{"start": "2026-03-02T09:00Z", "anchor": 1790000000000}', "seconds"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    with pytest.raises(NightdeskError, match=cause) as refusal:
        Settings.load()
    assert value not in str(refusal.value)


def test_a_dotenv_saved_by_notepad_is_read(tmp_path, monkeypatch):
    (tmp_path / ".env").write_bytes(b"\xef\xbb\xbfNIGHTDESK_PORT=8123\r\nCRON_SECRET=abc\r\n")
    monkeypatch.chdir(tmp_path)
    settings = Settings.load()
    assert (settings.port, settings.operator_token.get_secret_value()) == (8123, "abc")


@pytest.mark.parametrize(
    ("flag", "exported", "blamed"),
    [(99999, "8001", "--port:"), (None, "99999", "NIGHTDESK_PORT:"), (None, "", "_PORT in .env:")],
)
def test_a_bad_value_is_blamed_on_where_it_came_from(tmp_path, monkeypatch, flag, exported, blamed):
    (tmp_path / ".env").write_text("NIGHTDESK_PORT=99999\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NIGHTDESK_PORT", exported)
    with pytest.raises(NightdeskError, match=blamed):
        Settings.load(port=flag)


@pytest.mark.parametrize("line", ["NIGHTDESK_INIT: token", 'NIGHTDESK_INIT="token'])
def test_a_line_of_ours_that_dotenv_would_skip_is_refused(tmp_path, monkeypatch, line):
    (tmp_path / ".env").write_text(f"# Closed.\n\n{line}\n")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(NightdeskError, match=r"Line 3 of \.env"):
        Settings.load()


@pytest.mark.parametrize("kind", ["nats", "redis"])
@pytest.mark.parametrize("password", ["hunter/2", "hunter#2", "1234/hunter", "[hunter"])
def test_a_password_that_breaks_its_url_is_not_quoted(monkeypatch, kind, password):
    monkeypatch.setenv(f"NIGHTDESK_{kind.upper()}_URL", f"{kind}://me:{password}@127.0.0.1:1")
    with pytest.raises(NightdeskError, match="Keep a password to") as refusal:
        Settings.load()
    assert "hunter" not in str(refusal.value)


def test_an_option_that_redis_does_not_know_is_a_bad_setting():
    with pytest.raises(NightdeskError, match=r"NIGHTDESK_REDIS_URL.*'tls'"):
        Store(Settings(redis_url="redis://127.0.0.1:1?tls=true"))
