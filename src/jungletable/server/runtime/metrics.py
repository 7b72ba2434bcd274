"""What `/metrics` tells Prometheus. No label holds an id, a name or an address."""

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(
        self, *, loaded: Callable[[], int], sockets: Callable[[], int], bots: Callable[[], int]
    ) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.entries = Counter("jungletable_entries", "Entries stored", ["type"], registry=registry)
        self.refusals = Counter(
            "jungletable_refusals", "Requests refused", ["status"], registry=registry
        )
        self.move_seconds = Histogram(
            "jungletable_move_seconds", "Time to store a person's move", registry=registry
        )
        for name, meaning, measure in (
            ("jungletable_tables_in_memory", "Tables in memory", loaded),
            ("jungletable_sockets", "Open WebSockets", sockets),
            ("jungletable_bots_due", "Tables where a bot is thinking or waiting to", bots),
        ):
            Gauge(name, meaning, registry=registry).set_function(measure)
