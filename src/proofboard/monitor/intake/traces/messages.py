"""What was asked and answered, as plain text, out of the messages that instruments record as JSON."""

import json
from collections.abc import Iterator
from typing import Any

from proofboard.monitor.rules.sessions import cut

_ASKERS = ("user", "human")
_ANSWERERS = ("assistant", "ai", "model")
_ROLES = (*_ASKERS, *_ANSWERERS, "system", "developer", "tool")
_TEXTS = (None, "text", "input_text", "output_text")


def question_in(*inputs: object) -> str:
    """The user's last words in the first of `inputs` that has any. Those before them are earlier tasks'."""
    for given in inputs:
        if question := next(filter(None, reversed(_said(given, _ASKERS, ("input",)))), None):
            return cut(question)
    return cut(str(inputs[0])) if inputs else ""


def answer_in(output: object) -> str:
    """The model's last message. JSON that holds none is a structured answer, and stays as it is."""
    said = _said(output, _ANSWERERS, ("output", "raw"))
    return cut(said[-1] if said else str(output))


def _said(given: object, roles: tuple[str, ...], keys: tuple[str, ...]) -> list[str]:
    """The text of each message by these `roles`, or else that under these `keys`. Plain text is its own."""
    try:
        value = json.loads(given) if isinstance(given, str) and given.lstrip()[:1] in "[{" else given
        if isinstance(value, str):
            return [value]
        said = [_text(body) for role, body in _messages(value) if role in roles]
    except (ValueError, RecursionError):
        return [str(given)]
    return said or [value[key] for key in keys if isinstance(value, dict) and isinstance(value.get(key), str)]


def _messages(value: Any) -> Iterator[tuple[str, object]]:
    """Each message's role and body, however deep it lies."""
    match value:
        case {"role": role} | {"type": role} if role in _ROLES:
            message = value["data"] if isinstance(value.get("data"), dict) else value
            yield role, message.get("parts") or message.get("content") or message.get("tool_calls")
        case {"type": "function_call", "arguments": _}:
            yield "assistant", value
        case [role, str(text)] if role in _ROLES:
            yield role, text
        case dict() | list():
            for each in value.values() if isinstance(value, dict) else value:
                yield from _messages(each)


def _text(body: object) -> str:
    """With no text, the arguments of a call to a tool, which is how a model gives a structured answer."""
    parts: list[Any] = body if isinstance(body, list) else [body]
    texts, calls = [], []
    for part in parts:
        match part:
            case str():
                texts.append(part)
            case {"text": str(text)} | {"content": str(text)} if part.get("type") in _TEXTS:
                texts.append(text)
            case {"arguments": given} | {"args": given} | {"function": {"arguments": given}}:
                calls.append(given if isinstance(given, str) else json.dumps(given, ensure_ascii=False))
    return "\n".join(texts or calls)
