import pytest

from shared.errors import NightdeskError
from shared.settings import Settings


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("NIGHTDESK_PORT", "eighty", "NIGHTDESK_PORT: Input should be a valid integer"),
        ("NIGHTDESK_NATS_URL", "http://hunter2.example", "NIGHTDESK_NATS_URL"),
        ("NIGHTDESK_CLOCK", "noon", "NIGHTDESK_CLOCK"),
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
