"""Needs openai-agents, and the instrument that the second argument names.

`openinference` is openinference-instrumentation-openai-agents, and `openllmetry` is
opentelemetry-instrumentation-openai-agents. With `private` after it, the SDK records no messages.
"""

import asyncio
import sys

import agents
import rig
from openai import AsyncOpenAI

provider = rig.start_tracing()
agents.set_trace_processors([])  # The SDK's own would upload each trace.
agents.set_default_openai_client(AsyncOpenAI(base_url=rig.start_model()), use_for_tracing=False)
if "openllmetry" in sys.argv:
    from opentelemetry.instrumentation.openai_agents import OpenAIAgentsInstrumentor
else:
    from openinference.instrumentation.openai_agents import OpenAIAgentsInstrumentor
OpenAIAgentsInstrumentor().instrument(tracer_provider=provider)

billing = agents.Agent("billing", model="atlas-2")
tools = [
    *map(agents.function_tool, (rig.find_parcel, rig.wait_for_van)),
    billing.as_tool("ask_billing", "Ask."),
]
clerk = agents.Agent("clerk", model="atlas-2", tools=tools, handoffs=[billing])
config = agents.RunConfig(trace_include_sensitive_data="private" not in sys.argv)
asyncio.run(rig.ask_all(lambda question: agents.Runner.run(clerk, question, run_config=config)))
