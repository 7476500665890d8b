format: 1
fetch:
  - https://raw.githubusercontent.com/zerobench/zerobench.github.io/HEAD/index.html
reads: html
# The page's other tables are not ZeroBench's own runs.
rows: "table#sortableTable"
label: Model
tests:
  zerobench: {version: main, value: Main questions (100)/pass@5}
# The mapping is model-labelled.
labels:
  Claude Fable 5 (max): {model: claude-fable-5, setting: max}
  "Claude Fable 5 (max) 🔥": {model: claude-fable-5, setting: max}
  Claude Opus 4.5: {model: claude-opus-4.5}
  "Claude Opus 4.5 🔥": {model: claude-opus-4.5}
  Claude Opus 4.6: {model: claude-opus-4.6}
  "Claude Opus 4.6 🔥": {model: claude-opus-4.6}
  Claude Opus 4.7 (xhigh): {model: claude-opus-4.7, setting: xhigh}
  "Claude Opus 4.7 (xhigh) 🔥": {model: claude-opus-4.7, setting: xhigh}
  Claude Opus 4.8: {model: claude-opus-4.8}
  "Claude Opus 4.8 🔥": {model: claude-opus-4.8}
  Claude Opus 5 (max): {model: claude-opus-5, setting: max}
  Claude Sonnet 4.6: {model: claude-sonnet-4.6}
  "Claude Sonnet 4.6 🔥": {model: claude-sonnet-4.6}
  Claude Sonnet 5 (max): {model: claude-sonnet-5, setting: max}
  GPT-5.2 (medium reasoning): {model: gpt-5.2, setting: medium}
  "GPT-5.2 (medium reasoning) 🔥": {model: gpt-5.2, setting: medium}
  GPT-5.4 (xhigh): {model: gpt-5.4, setting: xhigh}
  "GPT-5.4 (xhigh) 🔥": {model: gpt-5.4, setting: xhigh}
  GPT-5.4 mini: {model: gpt-5.4-mini}
  "GPT-5.4 mini 🔥": {model: gpt-5.4-mini}
  GPT-5.5 (xhigh): {model: gpt-5.5, setting: xhigh}
  "GPT-5.5 (xhigh) 🔥": {model: gpt-5.5, setting: xhigh}
  GPT-5.6 Luna (max): {model: gpt-5.6-luna, setting: max}
  GPT-5.6 Sol (max): {model: gpt-5.6-sol, setting: max}
  GPT-5.6 Terra (max): {model: gpt-5.6-terra, setting: max}
  Gemini 3.1 Pro: {model: gemini-3.1-pro}
  "Gemini 3.1 Pro 🔥": {model: gemini-3.1-pro}
  Gemini 3.5 Flash: {model: gemini-3.5-flash}
  "Gemini 3.5 Flash 🔥": {model: gemini-3.5-flash}
  Gemini 3.5 Flash-Lite (high): {model: gemini-3.5-flash-lite, setting: high}
  Gemini 3.6 Flash (high): {model: gemini-3.6-flash, setting: high}
  Grok 4.5 (high): {model: grok-4.5, setting: high}
  Grok 4.6 (xhigh): {model: grok-4.6, setting: xhigh}
ignored:
  - Claude 3 Haiku
  - Claude 3 Opus
  - Claude 3 Sonnet
  - Claude 3.5 Sonnet
  - Claude 3.5 Sonnet v2
  - "Claude Opus 4 (thinking) 🔥"
  - "Claude Opus 4 🔥"
  - "Claude Opus 4.1 (thinking) 🔥"
  - "Claude Opus 4.1 🔥"
  - "Claude Sonnet 3.7 (thinking) 🔥"
  - "Claude Sonnet 3.7 🔥"
  - "Claude Sonnet 4 (thinking) 🔥"
  - "Claude Sonnet 4 🔥"
  - "Claude Sonnet 4.5 (thinking)🔥"
  - "Claude Sonnet 4.5 🔥"
  - Gemini 1 Pro Vision
  - Gemini 1.5 Flash
  - Gemini 1.5 Pro
  - Gemini 2 Flash
  - Gemini 2 Flash Thinking
  - "Gemini 2.5 Flash 🔥"
  - "Gemini 2.5 Pro 🔥"
  - "Gemini 3 Flash 🔥"
  - "Gemini 3 Pro 🔥"
  - "Gemini 3.1 Flash Lite 🔥"
  - "GPT-4.1 🔥"
  - "GPT-4.5 🔥"
  - GPT-4o
  - GPT-4o mini
  - "GPT-5 (medium reasoning) 🔥"
  - "GPT-5-mini (high reasoning) 🔥"
  - "GPT-5-nano (high reasoning) 🔥"
  - "GPT-5.1 (medium reasoning) 🔥"
  - "Grok 4 🔥"
  - Llama 3.2 90B
  - "Llama 4 Maverick 🔥"
  - "Llama 4 Scout 🔥"
  - NVLM-D-72B
  - o1
  - o1 pro
  - "o3 🔥"
  - "o4-mini 🔥"
  - Pixtral-Large
  - QVQ
  - Qwen2-VL-72B-Instruct
  - Reka Edge
  - "Seed1.5-VL (thinking) 🔥"
  - "Seed1.5-VL 🔥"
  - Claude Opus 4
  - Claude Opus 4 (thinking)
  - Claude Opus 4.1
  - Claude Opus 4.1 (thinking)
  - Claude Sonnet 3.7
  - Claude Sonnet 3.7 (thinking)
  - Claude Sonnet 4
  - Claude Sonnet 4 (thinking)
  - Claude Sonnet 4.5
  - Claude Sonnet 4.5 (thinking)
  - Gemini 2.5 Flash
  - Gemini 2.5 Pro
  - Gemini 3 Flash
  - Gemini 3 Pro
  - Gemini 3.1 Flash Lite
  - GPT-4.1
  - GPT-4.5
  - GPT-5 (medium reasoning)
  - GPT-5-mini (high reasoning)
  - GPT-5-nano (high reasoning)
  - GPT-5.1 (medium reasoning)
  - Grok 4
  - Grok 4.20 (non-reasoning)
  - Grok 4.20 (reasoning)
  - Grok 4.3 (high)
  - Llama 4 Maverick
  - Llama 4 Scout
  - o3
  - o4-mini
