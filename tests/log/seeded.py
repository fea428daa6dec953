from hypothesis import HealthCheck, Phase, settings


def seeded(examples):
    """The same examples on every run, and no shrinking, which takes minutes on real servers."""
    return settings(
        derandomize=True,
        max_examples=examples,
        deadline=None,
        phases=(Phase.explicit, Phase.generate),
        suppress_health_check=list(HealthCheck),
    )
