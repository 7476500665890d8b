format: 1
fetch:
  - https://raw.githubusercontent.com/lechmazur/nyt-connections/HEAD/README.md
reads: markdown
rows: "Leaderboard: Extended Version"
label: Model
expect: {"#Puzzles": "940"}
tests:
  connections: {version: extended-940, value: "Score %"}
ignore_unknown: true
# Where a label does not match exactly, its mapping is model-labelled.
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
  Kimi K2.5 Thinking: {model: kimi-k2.5, setting: thinking}
  Gemini 3 Flash Preview: {model: gemini-3-flash}
  Gemini 3 Pro Preview: {model: gemini-3-pro}
  Gemma 4 31B IT: {model: gemma-4-31b}
  MiniMax-M2.7: {model: minimax-m2.7}
  Kimi K2.6: {model: kimi-k2.6}
  Nemotron 3 Super: {model: nemotron-3-super}
  Grok 4.3: {model: grok-4.3}
  GLM-5.1: {model: glm-5.1}
  GLM-5: {model: glm-5}
  Gemini 3.1 Flash-Lite Preview: {model: gemini-3.1-flash-lite-preview}
  MiniMax-M3: {model: minimax-m3}
  Qwen 3.6 Plus: {model: qwen3.6-plus}
  Qwen 3.7 Max: {model: qwen3.7-max}
ignored:
  - Claude 4.5 Haiku
  - Gemma 4 31B Reasoning
  - GPT-5.2 Pro
  - Llama 4 Maverick
