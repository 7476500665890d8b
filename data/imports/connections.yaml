format: 1
fetch:
  - https://raw.githubusercontent.com/lechmazur/nyt-connections/HEAD/README.md
reads: markdown
rows: "Leaderboard: Extended Version"
label: Model
expect: {"#Puzzles": "940"}
tests:
  connections: {version: extended-940, value: "Score %"}
# The mapping is model-labelled.
labels:
  Claude Fable 5 (high reasoning): {model: claude-fable-5, setting: high}
  Claude Opus 4.5 (no reasoning): {model: claude-opus-4.5, setting: none}
  Claude Opus 4.5 Thinking 16K: {model: claude-opus-4.5, setting: "16k"}
  Claude Opus 4.6 (high reasoning): {model: claude-opus-4.6, setting: high}
  Claude Opus 4.6 (no reasoning): {model: claude-opus-4.6, setting: none}
  Claude Opus 4.6 Thinking 16K: {model: claude-opus-4.6, setting: "16k"}
  Claude Opus 4.7 (high reasoning): {model: claude-opus-4.7, setting: high}
  Claude Opus 4.7 (no reasoning): {model: claude-opus-4.7, setting: none}
  Claude Opus 4.8 (high reasoning): {model: claude-opus-4.8, setting: high}
  Claude Opus 4.8 (xhigh reasoning): {model: claude-opus-4.8, setting: xhigh}
  Claude Sonnet 4.6 (high reasoning): {model: claude-sonnet-4.6, setting: high}
  Claude Sonnet 4.6 (no reasoning): {model: claude-sonnet-4.6, setting: none}
  Claude Sonnet 4.6 Thinking 16K: {model: claude-sonnet-4.6, setting: "16k"}
  Claude Sonnet 4.6 Thinking 32K: {model: claude-sonnet-4.6, setting: "32k"}
  Claude Sonnet 5 (high reasoning): {model: claude-sonnet-5, setting: high}
  DeepSeek V4 Flash: {model: deepseek-v4-flash}
  DeepSeek V4 Pro: {model: deepseek-v4-pro}
  GLM-5.2 (high reasoning): {model: glm-5.2, setting: high}
  GPT-5.2 (high reasoning): {model: gpt-5.2, setting: high}
  GPT-5.2 (low reasoning): {model: gpt-5.2, setting: low}
  GPT-5.2 (medium reasoning): {model: gpt-5.2, setting: medium}
  GPT-5.2 (no reasoning): {model: gpt-5.2, setting: none}
  GPT-5.2 (xhigh reasoning): {model: gpt-5.2, setting: xhigh}
  GPT-5.4 (high reasoning): {model: gpt-5.4, setting: high}
  GPT-5.4 (medium reasoning): {model: gpt-5.4, setting: medium}
  GPT-5.4 (no reasoning): {model: gpt-5.4, setting: none}
  GPT-5.4 (xhigh reasoning): {model: gpt-5.4, setting: xhigh}
  GPT-5.4 Mini (xhigh reasoning): {model: gpt-5.4-mini, setting: xhigh}
  GPT-5.5 (high reasoning): {model: gpt-5.5, setting: high}
  GPT-5.5 (medium reasoning): {model: gpt-5.5, setting: medium}
  GPT-5.5 (no reasoning): {model: gpt-5.5, setting: none}
  GPT-5.5 (xhigh reasoning): {model: gpt-5.5, setting: xhigh}
  GPT-5.6 (high reasoning): {model: gpt-5.6-sol, setting: high}
  GPT-5.6 (xhigh reasoning): {model: gpt-5.6-sol, setting: xhigh}
  GPT-5.6 Luna (high reasoning): {model: gpt-5.6-luna, setting: high}
  GPT-5.6 Sol (high reasoning): {model: gpt-5.6-sol, setting: high}
  GPT-5.6 Sol (xhigh reasoning): {model: gpt-5.6-sol, setting: xhigh}
  GPT-5.6 Terra (high reasoning): {model: gpt-5.6-terra, setting: high}
  Gemini 3.1 Pro Preview: {model: gemini-3.1-pro}
  Gemini 3.5 Flash: {model: gemini-3.5-flash}
  Grok 4.5 (high reasoning): {model: grok-4.5, setting: high}
  Kimi K3: {model: kimi-k3}
  Muse Spark 1.1 (high reasoning): {model: muse-spark-1.1, setting: high}
ignored:
  - Arcee Trinity Large Thinking
  - Baidu Ernie 5.0
  - Baidu Ernie 5.1
  - ByteDance Seed2.0 Pro
  - Claude 4.5 Haiku
  - Claude Sonnet 4.5 (no reasoning)
  - Claude Sonnet 4.5 Thinking 16K
  - DeepSeek V3.2
  - DeepSeek V3.2 (no reasoning)
  - Gemini 3 Flash Preview
  - Gemini 3 Pro Preview
  - Gemini 3.1 Flash-Lite Preview
  - Gemma 4 31B IT
  - Gemma 4 31B Reasoning
  - GLM-5
  - GLM-5.1
  - GPT-5.2 Pro
  - Grok 4.1 Fast Non-Reasoning
  - Grok 4.1 Fast Reasoning
  - Grok 4.20 0309 (Non-Reasoning)
  - Grok 4.20 0309 (Reasoning)
  - Grok 4.20 Multi-Agent Exp Beta 0304
  - Grok 4.20 Non-Reasoning Exp Beta 0304
  - Grok 4.20 Reasoning Exp Beta 0304
  - Grok 4.3
  - Kimi K2.5 Thinking
  - Kimi K2.6
  - Ling 2.6 1T
  - Llama 4 Maverick
  - LongCat Flash Thinking
  - MiniMax-M2
  - MiniMax-M2.1
  - MiniMax-M2.5
  - MiniMax-M2.7
  - MiniMax-M3
  - Mistral Large 3
  - Mistral Medium 3.1
  - Mistral Medium 3.5 (high)
  - Nemotron 3 Super
  - Qwen 3 Max Thinking
  - Qwen 3.6 Max Preview
  - Qwen 3.6 Plus
  - Qwen 3.7 Max
  - Qwen3 Max (2026-01-23)
  - Qwen3.5-122B-A10B
  - Qwen3.5-27B
  - Qwen3.5-397B-A17B
  - Step 3.5 Flash
  - Step 3.7 Flash (high reasoning)
  - Tencent Hy3 Preview
  - Xiaomi MiMo V2 Pro
  - Xiaomi MiMo V2.5 Pro
