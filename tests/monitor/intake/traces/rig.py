"""What the scripts beside this share: a scripted model on loopback, and a recorder of OTLP JSON.

Run a script in a folder that has a LEADERBOARD.md, with Proofboard and the packages that the script names,
and with opentelemetry-exporter-otlp-proto-common. It logs its sessions there, and writes its traces to the
file that its first argument names. Nothing leaves the machine.

Each agent is asked `QUESTIONS`. The model takes 0.2 seconds a call, and reports 1,000 tokens in and 100 out.
It answers the first question after a call to a tool, refuses the second, and answers the third at once.
An agent that is run by `ask_all` is also asked `HARDER`.
"""

import asyncio
import base64
import json
import os
import re
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

from google.protobuf.json_format import MessageToDict
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult

from proofboard.monitor import SpanProcessor

QUESTIONS = ("Where is parcel 7?", "Please break.", "Are you open?")
HARDER = (
    "I want a refund.",  # It is handed to a second agent, which answers.
    "Ask a colleague.",  # The second agent is called as a tool and fails, and the first answers.
    "Take your time.",  # It is cancelled in its call to the model.
    "Wait for the van.",  # It is cancelled in a tool.
)
_CALLS = (
    ("parcel 7?", "find_parcel", {"number": 7}),
    ("a refund.", "transfer_to_billing", {}),
    ("a colleague.", "ask_billing", {"input": "Please break."}),
    ("for the van.", "wait_for_van", {}),
)

os.environ |= {
    "LANGSMITH_TRACING": "false",
    "CREWAI_DISABLE_TELEMETRY": "true",
    "CREWAI_DISABLE_TRACKING": "true",
    "CREWAI_DISABLE_VERSION_CHECK": "true",
    "CREWAI_TRACING_ENABLED": "false",
    "OPENAI_API_KEY": "made-up",
}
_numbers = count(1)
_WHOLE = re.compile(r"metadata|put\.value|messages$")


def _completion(calls):
    message = {"role": "assistant", "content": None if calls else "All is well."}
    if calls:
        message["tool_calls"] = [{"id": "t1", "type": "function", "function": calls[0]}]
    return {
        "object": "chat.completion",
        "created": 0,
        "choices": [{"index": 0, "message": message, "finish_reason": "tool_calls" if calls else "stop"}],
        "usage": {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100},
    }


def _response(calls):
    text = {"type": "output_text", "text": "All is well.", "annotations": []}
    item = {"type": "message", "role": "assistant", "content": [text]}
    if calls:
        item = {"type": "function_call", "call_id": "t1"} | calls[0]
    return {
        "object": "response",
        "status": "completed",
        "output": [{"id": "i1", "status": "completed"} | item],
        "tools": [],
        "usage": {
            "input_tokens": 1000,
            "output_tokens": 100,
            "total_tokens": 1100,
            "input_tokens_details": {"cached_tokens": 0},
            "output_tokens_details": {"reasoning_tokens": 0},
        },
    }


class _Model(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        last = str((asked.get("messages") or asked["input"])[-1].get("content"))
        time.sleep(3 if "Take your time." in last else 0.2)
        if "Please break." in last:
            return self._reply(400, {"error": {"message": "The script refuses this."}})
        calls = [{"name": name, "arguments": json.dumps(given)} for cue, name, given in _CALLS if cue in last]
        answer = _completion(calls) if "messages" in asked else _response(calls)
        with suppress(ConnectionError):  # The run was cancelled.
            return self._reply(200, {"id": f"reply-{next(_numbers)}", "model": "atlas-2-2026-01-15"} | answer)

    def _reply(self, status, answer):
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class _Recorder(SpanExporter):
    """A request a line, with ids in hex and enums as numbers. Events are left out: they hold local paths."""

    def export(self, spans):
        request = MessageToDict(encode_spans(spans), use_integers_for_enums=True)
        for resource in request["resourceSpans"]:
            for span in (span for scope in resource["scopeSpans"] for span in scope["spans"]):
                span.pop("events", None)
                if message := span.get("status", {}).get("message"):
                    span["status"]["message"] = message.partition("Traceback")[0]
                for each in (span, *span.get("links", ())):
                    for key in {"traceId", "spanId", "parentSpanId"} & each.keys():
                        each[key] = base64.b64decode(each[key]).hex()
                for attribute in span.get("attributes", ()):
                    if (text := attribute["value"].get("stringValue")) and not _WHOLE.search(
                        attribute["key"]
                    ):
                        attribute["value"]["stringValue"] = text[:120]
        with Path(sys.argv[1]).open("a", encoding="utf-8") as file:
            file.write(json.dumps(request, separators=(",", ":")) + "\n")
        return SpanExportResult.SUCCESS


def start_model():
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Model)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/v1"


def start_tracing():
    provider = TracerProvider(resource=Resource.create({"service.name": "shop"}))
    provider.add_span_processor(SpanProcessor())
    provider.add_span_processor(BatchSpanProcessor(_Recorder(), max_export_batch_size=5))
    trace.set_tracer_provider(provider)
    return provider


def find_parcel(number: int) -> str:
    """Say where a parcel is."""
    return f"Number {number} is in the van."


async def wait_for_van() -> str:
    """Wait until the van is back."""
    await asyncio.sleep(60)
    return "It is back."


async def ask_all(run):
    """Prints how each run really ended, to hold the traces against."""
    for question in QUESTIONS + HARDER:
        try:
            await asyncio.wait_for(run(question), 2 if question in HARDER[2:] else 60)
            print(question, "completed")
        except Exception as error:
            print(question, type(error).__name__)
