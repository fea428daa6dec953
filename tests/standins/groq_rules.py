"""What Groq refuses, and how it words the refusal."""

from tests.standins.server import Refused

FREE = {"RPM": 10, "RPD": 100, "TPM": 8000, "TPD": 200_000}
DECOMMISSIONED = {"llama-3.1-8b-instant"}


class Bucket:
    """A limit refills continuously, not at midnight."""

    def __init__(self, period):
        self.period, self.used, self.at = period, 0, None

    def refill(self, limit, now):
        elapsed = 0 if self.at is None else now - self.at
        self.used, self.at = max(self.used - elapsed * limit / self.period, 0), now

    def seconds_until(self, limit, need):
        return max(self.used + need - limit, 0) * self.period / limit


def duration(seconds):
    if seconds < 1:
        return f"{seconds * 1000:.0f}ms"
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(int(minutes), 60)
    return f"{hours}h" * bool(hours) + f"{minutes}m" * bool(hours or minutes) + f"{seconds:.2f}s"


def check_request(body, models):
    model, shape = body.get("model"), body.get("response_format", {})
    if model in DECOMMISSIONED:
        message = f"The model `{model}` has been decommissioned and is no longer supported."
        raise Refused(400, message, "model_decommissioned")
    if model not in models:
        message = f"The model `{model}` does not exist or you do not have access to it."
        raise Refused(404, message, "model_not_found")
    if body.get("reasoning_effort", "medium") not in {"low", "medium", "high"}:
        raise Refused(400, "`reasoning_effort` must be one of `low`, `medium`, or `high`")
    if unsupported := {"reasoning_format", "logprobs", "top_logprobs"} & body.keys():
        raise Refused(400, f"`{unsupported.pop()}` is not supported with this model")
    if body.get("n", 1) != 1:
        raise Refused(400, "`n` must be 1")
    if shape.get("type") == "json_object" and "json" not in str(body["messages"]).lower():
        raise Refused(400, "'messages' must contain the word 'json' to use 'json_object'.")
    if shape.get("json_schema", {}).get("strict"):
        if body.get("stream") or body.get("tools"):
            raise Refused(400, "response_format json_schema allows no streaming or tools")
        check_strict(shape["json_schema"]["schema"])


def check_strict(node):
    if isinstance(node, dict) and node.get("type") == "object":
        fault = "invalid JSON schema for response_format:"
        if node.get("additionalProperties") is not False:
            raise Refused(400, f"{fault} `additionalProperties:false` must be set on every object")
        if set(node.get("required", ())) != set(node.get("properties", ())):
            raise Refused(400, f"{fault} `required` must list every property")
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            check_strict(child)
