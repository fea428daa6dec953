"""The other chat APIs on loopback. Each refuses the requests that its provider is known to."""

import json
import re

from tests.standins.groq_rules import check_strict
from tests.standins.prose import reply_to
from tests.standins.server import KEY, Refused, StandIn, require_path

USED = 321


class Compatible(StandIn):
    root = "/v1"
    models = ("default",)
    unsupported = ()

    def get(self, path):
        require_path(path, f"{self.root}/models")
        return {"data": [m if isinstance(m, dict) else {"id": m} for m in self.models]}

    def post(self, path, body):
        require_path(path, f"{self.root}/chat/completions")
        self.requests.append(body)
        self.check(body)
        text = self.scripted(lambda: reply_to(body["messages"][-1]["content"]))
        choice = {"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        return 200, {}, {"choices": [choice], "usage": {"total_tokens": USED}}

    def check(self, body):
        for name in body.keys() & self.unsupported:
            raise Refused(400, f"Unsupported parameter: '{name}'.", "unsupported_parameter")
        check_strict(body.get("response_format"))


class OpenAI(Compatible):
    models = ("gpt-6-luna",)
    unsupported = ("max_tokens",)


class Gemini(Compatible):
    root = "/v1beta/openai"
    models = ("models/gemini-3.5-flash-lite", "models/gemini-3.8-flash")

    def check(self, body):
        if body.get("reasoning_effort") in ("none", "minimal"):
            raise google_error(400, "INVALID_ARGUMENT", "This thinking level is not supported.")


class Ollama(Compatible):
    models = ("llama3.2:latest",)
    # It would ignore this, and write without a cap.
    unsupported = ("max_completion_tokens",)

    def admit(self, headers):
        assert "authorization" not in headers


class Anthropic(StandIn):
    root = "/v1"
    models = ("claude-haiku-5-5",)

    def admit(self, headers):
        if headers.get("x-api-key") != KEY:
            raise anthropic_error(401, "authentication_error", "invalid x-api-key")
        if not headers.get("anthropic-version"):
            raise anthropic_error(400, "invalid_request_error", "anthropic-version is required")

    def get(self, path):
        require_path(path.partition("?")[0], "/v1/models")
        return {"data": [{"id": model, "type": "model"} for model in self.models]}

    def post(self, path, body):
        require_path(path, "/v1/messages")
        self.requests.append(body)
        if body.keys() - {"output_config"} != {"model", "system", "messages", "max_tokens"}:
            raise anthropic_error(400, "invalid_request_error", "Extra inputs are not permitted")
        check_strict(config := body.get("output_config"))
        if bound := re.search(r'"(m(?:in|ax)(?:imum|Length|Items))": \d', json.dumps(config)):
            said = f"output_config.format.schema: property '{bound[1]}' is not supported"
            raise anthropic_error(400, "invalid_request_error", said)
        text = self.scripted(lambda: reply_to(body["messages"][-1]["content"]))
        return 200, {}, message(text)


def message(text, stop_reason="end_turn"):
    return {
        "content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": text}],
        "stop_reason": stop_reason,
        "usage": {"input_tokens": USED - 21, "output_tokens": 21},
    }


def anthropic_error(status, kind, said, headers=None):
    body = {"type": "error", "error": {"type": kind, "message": said}}
    return Refused(status, headers=headers, body=body)


def google_error(status, kind, said, *details):
    error = {"code": status, "message": said, "status": kind, "details": details}
    return Refused(status, body=[{"error": error}])
