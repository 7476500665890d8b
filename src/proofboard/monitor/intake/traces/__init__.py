"""Sessions from the OpenTelemetry traces that an agent already makes.

`processor` takes spans from the SDK, and `importing` from the files that `otlp` reads. Both then go by one
mapping: `conventions` says what a span is, `tasks` which spans make a task, and `costs` what it cost.
Only `processor` needs the SDK, so it is not imported here.
"""

from proofboard.monitor.intake.traces.importing import import_traces

__all__ = ["import_traces"]
