"""A System One endpoint on loopback. It takes the first option, the top level, and "true"."""

from tests.standins.server import Refused, StandIn, require_path

CRITERIA = {"choice": range(1, 256), "score": range(2, 11), "noul": range(3)}


class SystemOne(StandIn):
    root = "/v1/systemone"

    def __init__(self):
        super().__init__()
        self.tamper = lambda answers: None

    def get(self, path):
        require_path(path, "/v1/models")
        return {"models": [{"name": "jev-1.13.0"}]}

    def post(self, path, body):
        require_path(path, self.root)
        self.requests.append(body)
        self.scripted(None)
        answers = {key: _answer(key, question) for key, question in body["questions"].items()}
        self.tamper(answers)
        usage = {"input_tokens": 340, "output_tokens": 12}
        return 200, {}, {"model": "jev-1.13.0", "answers": answers, "usage": usage}


def _answer(key, question):
    kind, criteria = question["type"], question.get("criteria", ())
    if len(criteria) not in CRITERIA.get(kind, ()):
        fault = {
            "loc": ["body", "questions", key],
            "msg": "Invalid question",
            "type": "value_error",
        }
        raise Refused(422, body={"detail": [fault]})
    if kind == "noul":
        return {"type": kind, "noul": 0.96}
    if kind == "choice":
        chosen = next(iter(criteria))
        spread = {option: float(option == chosen) for option in criteria}
        return {"type": kind, "choice": chosen, "confidence": 0.6, "probabilities": spread}
    top, legend = len(criteria) - 1, {str(n): level for n, level in enumerate(criteria)}
    spread = {n: float(n == str(top)) for n in legend}
    return {
        "type": kind,
        "score": top,
        "confidence": 0.6,
        "legend": legend,
        "probabilities": spread,
    }
