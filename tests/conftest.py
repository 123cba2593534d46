from hypothesis import HealthCheck, settings

import yukon
from yukon import engine

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    # Compiled once here, the kernels are in the cache for every worker and server that the tests start.
    if not hasattr(config, "workerinput"):
        engine.prepare(coach=True)
        yukon.deal("yukon", 1).status  # noqa: B018
