"""What each process counts of its own work, for Prometheus. No label names an agent."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

EVENTS = Counter("nightdesk_events", "Events appended to the log.", ["type"])
STEPS = Histogram(
    "nightdesk_step_seconds",
    "How long steps take.",
    ["service"],
    buckets=(0.01, 0.1, 1, 10, 60, 300),
)
FAILURES = Counter("nightdesk_step_failures", "Steps that raised.", ["service"])
QUEUED = Gauge("nightdesk_queued_agents", "Agents waiting for a step.", ["service"])
RESUBSCRIBED = Counter("nightdesk_resubscriptions", "Subscribers replaced.", ["service"])
REFUSALS = Counter("nightdesk_refusals", "HTTP requests refused.", ["error"])
