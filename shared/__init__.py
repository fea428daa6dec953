"""What two or more services need."""

import os

# Left alone, ONNX Runtime keeps a device id and queues usage reports for its makers. Nothing may
# be sent out unless the operator allows it, and these must be set before the libraries load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
