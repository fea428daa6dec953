"""A webhook on loopback."""

import json

from tests.standins.loopback import Loopback

PRIVATE_PATH = "/hooks/known-to-nobody"


class Receiver(Loopback):
    """`status` says how to answer a message. Its refusals quote the URL, as some servers' do."""

    def __init__(self):
        super().__init__(self._answer)
        self.status = lambda _message: 200
        self.accepted, self.refused = [], []
        self.url = f"json://{self.address}{PRIVATE_PATH}"

    def ids(self):
        return [message["message"].split()[0] for message in self.accepted]

    def _answer(self, request):
        status = self.status(message := json.loads(request.body))
        (self.accepted if status == 200 else self.refused).append(message)
        return status, {}, request.path.encode()
