"""What a span says, in OpenTelemetry's GenAI conventions, OpenInference's or OpenLLMetry's.

This runs for every span of an agent, so it looks up few attributes and builds few objects.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import Any, NamedTuple

from proofboard.monitor.intake.traces.tokens import Tokens, amount, read_tokens
from proofboard.monitor.rules.sessions import DEFAULT_AGENT

SECOND = 10**9
Attributes = Mapping[str, Any]

FORKED = "proofboard.fork"
SAFETY = "proofboard.safety_violations"
# The scopes of the instruments whose real traces are in the tests. Each has a row in docs/frameworks.md.
TRIED = frozenset(
    {
        "autogen-core",
        "openinference.instrumentation.autogen_agentchat",
        "openinference.instrumentation.crewai",
        "openinference.instrumentation.langchain",
        "openinference.instrumentation.openai",
        "openinference.instrumentation.openai_agents",
        "opentelemetry.instrumentation.openai_agents",
        "pydantic-ai",
    }
)

_LONGEST_NAME = 150
_OF_A_REPLY = ("gen_ai.response.", "gen_ai.usage.", "llm.output_messages.", "llm.token_count.", "embedding.")


class Role(Enum):
    AGENT = auto()  # An agent, a workflow or a chain. The outermost is a task.
    CALL = auto()
    TOOL = auto()
    FORK = auto()  # No instrument's: the processor's note that the process forked here.
    OTHER = auto()


# A name of a module is found several times faster than a member of an enum.
AGENT, CALL, TOOL, FORK, OTHER = Role

_ROLES = {
    **dict.fromkeys(("AGENT", "CHAIN", "invoke_agent", "invoke_workflow"), AGENT),
    **dict.fromkeys(("LLM", "chat", "text_completion", "generate_content"), CALL),
    **dict.fromkeys(("EMBEDDING", "embeddings"), CALL),
    **dict.fromkeys(("TOOL", "execute_tool"), TOOL),
    FORKED: FORK,
}


@dataclass(slots=True)
class Usage:
    model: str
    model_asked_for: str
    response_id: str
    usd: Decimal | None
    tokens: Tokens


class Process(NamedTuple):
    """What a span's resource says of the process that made it."""

    service: str
    run: str
    session: str | None


@dataclass(slots=True)
class Span:
    """Times are Unix nanoseconds, and `end` is None until it has ended. `scope` names its instrument.

    `answered` is whether it shows a result of its own. `input` and `output` are as the instrument gave them.
    `is_wrapper` marks OpenLLMetry's span around a run, which leaves the run's name to its first agent.
    """

    trace: int
    id: int
    parent: int | None
    start: int
    end: int | None
    scope: str
    process: Process
    role: Role = OTHER
    failed: bool = False
    session: object = None
    agent: object = None
    usage: Usage | None = None
    input: object = None
    output: object = None
    answered: bool = False
    is_cut_off: bool = False
    asked_for: object = None
    violations: object = None
    is_wrapper: bool = False


def read_process(resource: Attributes, run: str = "") -> Process:
    """`run` tells apart processes whose resources are alike."""
    service = name_of(resource.get("service.name")) or DEFAULT_AGENT
    return Process(
        DEFAULT_AGENT if service.startswith("unknown_service") else service,
        _digest(run + repr(sorted(resource.items()))),
        name_of(resource.get("session.id")),
    )


def describe(span: Span, attributes: Attributes, error: str | None) -> Span:
    """Fill in `span`. `error` is the message of an error status."""
    get = attributes.get
    span.session = get("session.id") or get("gen_ai.conversation.id")
    kind = get("openinference.span.kind")
    span.role = role = (type(kind) is str and _ROLES.get(kind)) or _other_role(span, attributes)
    span.violations = get(SAFETY)
    if role is TOOL and error is not None:
        # A tool's error goes back to the model, unless it is a cancellation, which may have no message.
        span.failed = not error or "cancel" in error.partition("\n")[0].lower()
    if role is not AGENT and role is not CALL:
        return span
    if role is CALL or "gen_ai.usage.input_tokens" in attributes or "llm.cost.total" in attributes:
        span.usage = _usage(attributes)
    asked = get("input.value") or get("gen_ai.input.messages")
    output = (
        get("llm.output_messages.0.message.content")
        or get("output.value")
        or get("final_result")
        or get("gen_ai.output.messages")
    )
    span.input = None if asked == "__REDACTED__" else asked
    span.output = None if output == "__REDACTED__" else output
    span.answered = bool(output or (role is CALL and (span.usage or _has_reply(attributes))))
    if role is AGENT:
        span.agent = get("gen_ai.agent.name") or get("agent.name")
        span.is_wrapper = not kind and "gen_ai.operation.name" not in attributes and not span.agent
    else:
        span.asked_for = get("gen_ai.request.model")
    if error is not None:
        # A reader that stops a stream early has all that it wanted.
        span.answered = error.startswith("GeneratorExit")
        span.failed = not span.answered
    return span


def _has_reply(attributes: Attributes) -> bool:
    return any(str(key).startswith(_OF_A_REPLY) for key in attributes)


def is_step(span: Span, attributes: Attributes) -> bool:
    """Whether it is only ever a piece of an agent's work."""
    return span.role in (CALL, TOOL) or '"langgraph_node"' in str(attributes.get("metadata"))


def _other_role(span: Span, attributes: Attributes) -> Role:
    kind, operation = attributes.get("openinference.span.kind"), attributes.get("gen_ai.operation.name")
    if kind or operation:
        return _ROLES.get(str(operation)) or _ROLES.get(str(kind).upper(), OTHER)
    if attributes.get("traceloop.span.kind") in ("workflow", "agent"):
        return AGENT
    if span.end is None and span.scope.startswith("openinference."):
        return AGENT  # Perhaps: the instrument for LangChain gives a span its kind only as it ends.
    return CALL if "gen_ai.request.model" in attributes else OTHER  # Older instruments name no operation.


def _usage(attributes: Attributes) -> Usage | None:
    get = attributes.get
    asked_for = get("gen_ai.request.model") or get("llm.request.model_name") or ""
    model = get("llm.model_name") or get("gen_ai.response.model") or get("embedding.model_name") or asked_for
    # Tools write a cost of 0 for a model that they have no price for.
    usd = _dollars(total) if (total := get("llm.cost.total") or get("gen_ai.usage.cost")) else None
    if not usd and "llm.cost.prompt" in attributes and "llm.cost.completion" in attributes:
        usd = _dollars(get("llm.cost.prompt")) + _dollars(get("llm.cost.completion"))
    tokens = read_tokens(attributes)
    if not (tokens.input or usd):
        return None
    return Usage(str(model), str(asked_for), str(get("gen_ai.response.id", "")), usd or None, tokens)


def _dollars(given: Any) -> Decimal:
    return Decimal(repr(amount(given)))


def name_of(given: object) -> str | None:
    """A name that the log would refuse is replaced by one that it takes, the same each time."""
    if given is None:
        return None
    name = str(given).strip()
    if name.isprintable() and len(name) <= _LONGEST_NAME:
        return name or None
    return f"{''.join(filter(str.isprintable, name[:_LONGEST_NAME]))}-{_digest(name)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:8]
