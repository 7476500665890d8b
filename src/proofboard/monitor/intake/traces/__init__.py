"""Sessions from the OpenTelemetry traces that an agent already makes.

`processor` takes spans from the SDK, and `importing` from the files that `otlp` reads. Both then go by one
mapping: `conventions` says what a span is, with `tokens` and `messages`, `tasks` which spans make a task
and how it ended, `costs` what it cost, and `notices` what is in doubt.
Only `processor` needs the SDK, so it is not imported here.
"""

from proofboard.monitor.intake.traces.importing import import_traces

__all__ = ["import_traces"]
