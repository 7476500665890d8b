"""Needs pydantic-ai-slim[openai]. It has its own instrument, and uploads nothing without Logfire."""

import asyncio

import rig
from pydantic_ai import Agent, ModelHTTPError
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

rig.start_tracing()
Agent.instrument_all()
model = OpenAIChatModel("atlas-2", provider=OpenAIProvider(base_url=rig.start_model()))
billing = Agent(model, name="billing")


async def transfer_to_billing() -> str:
    return (await billing.run("Is money owed?")).output


async def ask_billing(input: str) -> str:
    try:
        return (await billing.run(input)).output
    except ModelHTTPError:
        return "Billing is away."


clerk = Agent(
    model, name="clerk", tools=[rig.find_parcel, rig.wait_for_van, transfer_to_billing, ask_billing]
)
asyncio.run(rig.ask_all(clerk.run))
