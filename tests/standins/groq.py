"""Groq's free tier on loopback: `with Groq() as groq`, or `python -m tests.standins.groq`.

It counts four characters as a token and adds 200 reasoning tokens to each call.
"""

import argparse
import json
import math
import threading
import time
from collections import defaultdict
from contextlib import suppress

from tests.standins.groq_rules import FREE, Bucket, check_request, duration
from tests.standins.prose import reply_to
from tests.standins.server import KEY, Refused, StandIn, require_path

FAST, QUALITY = "openai/gpt-oss-20b", "openai/gpt-oss-120b"
REASONING_TOKENS = 200
CAP_REACHED = "max completion tokens reached before generating a valid document"
PERIODS = {"RPM": 60, "RPD": 86_400, "TPM": 60, "TPD": 86_400}
SPELT = {
    "RPM": "requests per minute",
    "RPD": "requests per day",
    "TPM": "tokens per minute",
    "TPD": "tokens per day",
}


def tokens(text):
    return math.ceil(len(text) / 4)


class Groq(StandIn):
    def __init__(self, clock=None, port=0, limits=FREE, enforce=True):
        super().__init__(port)
        self.models = [FAST, QUALITY]
        self.limits = dict(limits)
        self.statuses = []
        self.billed = 0
        self.write = reply_to
        self._enforce = enforce
        self._time = (lambda: clock.now().timestamp()) if clock else time.time
        self._buckets = defaultdict(lambda: {name: Bucket(s) for name, s in PERIODS.items()})
        self._lock = threading.Lock()

    def get(self, path):
        require_path(path, "/openai/v1/models")
        return {"object": "list", "data": [{"id": name, "object": "model"} for name in self.models]}

    def post(self, path, body):
        require_path(path, "/openai/v1/chat/completions")
        with self._lock:
            self.requests.append(body)
            try:
                status, headers, reply = 200, {}, self._complete(body)
            except Refused as refusal:
                status, headers, reply = refusal.status, refusal.headers, refusal.body
            self.statuses.append(status)
            known = body.get("model") in self.models
            return status, headers | (self._headers(body["model"]) if known else {}), reply

    def _complete(self, body):
        check_request(body, self.models)
        schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
        prompt = "\n".join(message["content"] for message in body["messages"])
        asked = tokens(prompt) + (tokens(json.dumps(schema, separators=",:")) if schema else 0)
        cap = body.get("max_completion_tokens") or body.get("max_tokens") or 1024
        self._admit(body["model"], asked + cap)
        text = self.scripted(lambda: self.write(prompt))
        wrote = min(tokens(text) + REASONING_TOKENS, cap)
        self.billed += asked + wrote
        for name, bucket in self._buckets[body["model"]].items():
            bucket.used += 1 if name.startswith("R") else asked + wrote
        cut_off = tokens(text) + REASONING_TOKENS > cap
        if cut_off and "response_format" in body:
            raise Refused(
                400,
                "Failed to generate JSON. Please adjust your prompt.",
                "json_validate_failed",
                failed_generation=CAP_REACHED,
            )
        message = {"role": "assistant", "content": text[: max(cap - REASONING_TOKENS, 0) * 4]}
        return {
            "id": f"chatcmpl-{len(self.requests)}",
            "object": "chat.completion",
            "created": int(self._time()),
            "model": body["model"],
            "choices": [
                {"index": 0, "message": message, "finish_reason": "length" if cut_off else "stop"}
            ],
            "usage": {
                "prompt_tokens": asked,
                "completion_tokens": wrote,
                "total_tokens": asked + wrote,
            },
        }

    def _admit(self, model, requested):
        where = f"for model `{model}` in organization `org_1` service tier `on_demand` on"
        if requested > self.limits["TPM"]:
            raise Refused(
                413,
                f"Request too large {where} tokens per minute (TPM): Limit {self.limits['TPM']}, "
                f"Requested {requested}, please reduce your message size and try again.",
                "rate_limit_exceeded",
                type="tokens",
            )
        for name, bucket in self._buckets[model].items():
            limit, need = self.limits[name], 1 if name.startswith("R") else requested
            bucket.refill(limit, self._time())
            if self._enforce and (wait := bucket.seconds_until(limit, need)):
                raise Refused(
                    429,
                    f"Rate limit reached {where} {SPELT[name]} ({name}): Limit {limit}, Used "
                    f"{int(bucket.used)}, Requested {need}. Please try again in {duration(wait)}.",
                    "rate_limit_exceeded",
                    headers={"retry-after": str(math.ceil(wait))},
                    type=SPELT[name].split()[0],
                )

    def _headers(self, model):
        """Requests describe the day, and tokens the minute."""
        headers = {}
        for unit, name in (("requests", "RPD"), ("tokens", "TPM")):
            limit, bucket = self.limits[name], self._buckets[model][name]
            headers[f"x-ratelimit-limit-{unit}"] = str(limit)
            headers[f"x-ratelimit-remaining-{unit}"] = str(max(int(limit - bucket.used), 0))
            headers[f"x-ratelimit-reset-{unit}"] = duration(bucket.seconds_until(limit, limit))
        return headers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument(
        "--lenient",
        action="store_true",
        help="state the limits but send no 429, for a backtest, whose clock it cannot see",
    )
    options = parser.parse_args()
    with Groq(port=options.port, enforce=not options.lenient) as groq, suppress(KeyboardInterrupt):
        print(f"GROQ_BASE_URL={groq.url} GROQ_API_KEY={KEY}", flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    main()
