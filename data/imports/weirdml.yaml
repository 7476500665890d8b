format: 1
fetch:
  - https://raw.githubusercontent.com/htihle/htihle.github.io/HEAD/data/weirdml_data.csv
reads: csv
# Not internal_model_name, which can name another setting than the one shown.
label: display_name
tests:
  weirdml: {version: "2", value: avg_acc, stderr: avg_acc_standard_error, cost_usd: cost_per_run_usd}
# The mapping is model-labelled.
labels:
  claude-fable-5 (high): {model: claude-fable-5, setting: high}
  claude-fable-5 (max): {model: claude-fable-5, setting: max}
  "claude-opus-4.5 (high, 16k)": {model: claude-opus-4.5, setting: high}
  claude-opus-4.6 (high): {model: claude-opus-4.6, setting: high}
  claude-opus-4.6 (no thinking): {model: claude-opus-4.6, setting: none}
  claude-opus-4.7 (high): {model: claude-opus-4.7, setting: high}
  claude-opus-4.7 (max): {model: claude-opus-4.7, setting: max}
  claude-opus-4.7 (no thinking): {model: claude-opus-4.7, setting: none}
  claude-opus-4.8 (medium): {model: claude-opus-4.8, setting: medium}
  claude-opus-4.8 (no thinking): {model: claude-opus-4.8, setting: none}
  claude-opus-4.8 (xhigh): {model: claude-opus-4.8, setting: xhigh}
  claude-opus-5 (high): {model: claude-opus-5, setting: high}
  claude-opus-5 (max): {model: claude-opus-5, setting: max}
  claude-opus-5 (no thinking): {model: claude-opus-5, setting: none}
  claude-sonnet-4.6 (medium): {model: claude-sonnet-4.6, setting: medium}
  claude-sonnet-5 (high): {model: claude-sonnet-5, setting: high}
  deepseek-v4-flash (high): {model: deepseek-v4-flash, setting: high}
  deepseek-v4-flash (max): {model: deepseek-v4-flash, setting: max}
  deepseek-v4-pro (high): {model: deepseek-v4-pro, setting: high}
  deepseek-v4-pro (max): {model: deepseek-v4-pro, setting: max}
  gemini-3.1-pro-preview (high): {model: gemini-3.1-pro, setting: high}
  gemini-3.5-flash (high): {model: gemini-3.5-flash, setting: high}
  gemini-3.5-flash-lite (high): {model: gemini-3.5-flash-lite, setting: high}
  gemini-3.6-flash (high): {model: gemini-3.6-flash, setting: high}
  glm-5.2 (high): {model: glm-5.2, setting: high}
  glm-5.2 (max): {model: glm-5.2, setting: max}
  glm-5.2 (no thinking): {model: glm-5.2, setting: none}
  gpt-5.2 (medium): {model: gpt-5.2, setting: medium}
  gpt-5.2 (no thinking): {model: gpt-5.2, setting: none}
  gpt-5.2 (xhigh): {model: gpt-5.2, setting: xhigh}
  gpt-5.4 (no thinking): {model: gpt-5.4, setting: none}
  gpt-5.4 (xhigh): {model: gpt-5.4, setting: xhigh}
  gpt-5.4-mini (high): {model: gpt-5.4-mini, setting: high}
  gpt-5.4-mini (no thinking): {model: gpt-5.4-mini, setting: none}
  gpt-5.4-nano (high): {model: gpt-5.4-nano, setting: high}
  gpt-5.4-nano (no thinking): {model: gpt-5.4-nano, setting: none}
  gpt-5.5 (high): {model: gpt-5.5, setting: high}
  gpt-5.5 (no thinking): {model: gpt-5.5, setting: none}
  gpt-5.5 (xhigh): {model: gpt-5.5, setting: xhigh}
  gpt-5.6-luna (high): {model: gpt-5.6-luna, setting: high}
  gpt-5.6-sol (high): {model: gpt-5.6-sol, setting: high}
  gpt-5.6-sol (max): {model: gpt-5.6-sol, setting: max}
  gpt-5.6-terra (high): {model: gpt-5.6-terra, setting: high}
  grok-4.5: {model: grok-4.5}
  grok-4.6 (high): {model: grok-4.6, setting: high}
  inkling (high): {model: inkling, setting: high}
  kimi-k3 (max): {model: kimi-k3, setting: max}
  muse-spark-1.2 (xhigh): {model: muse-spark-1.2, setting: xhigh}
ignored:
  - claude-2.1
  - claude-3-haiku
  - claude-3-opus
  - claude-3-sonnet
  - claude-3.5-haiku
  - claude-3.5-sonnet
  - claude-3.6-sonnet
  - claude-4-opus (thinking 16k)
  - claude-4-sonnet (no thinking)
  - claude-4-sonnet (thinking 16k)
  - claude-haiku-4.5 (no thinking)
  - claude-haiku-4.5 (thinking 16k)
  - claude-opus-4.1 (thinking 16k)
  - claude-sonnet-4.5 (no thinking)
  - claude-sonnet-4.5 (thinking 16k)
  - deepseek-chat-v3.1
  - deepseek-chat-v3.1 (thinking)
  - deepseek-r1
  - deepseek-r1-0528
  - deepseek-r1-0528-qwen3-8b
  - deepseek-v3-0324
  - deepseek-v3.2-exp (thinking)
  - deepseek-v3.2-speciale
  - gemini-2.0-flash-001
  - gemini-2.5-flash (thinking 16k)
  - gemini-2.5-flash-09-25 (thinking 16k)
  - gemini-2.5-flash-lite-preview-06-17 (thinking 16k)
  - gemini-2.5-pro (thinking 16k)
  - gemini-3-flash-preview (high)
  - gemini-3-pro-preview (high)
  - gemini-3.1-flash-lite-preview (high)
  - gemini-flash-1.5-002
  - gemini-pro-1.5-002
  - gemma4-26b-a4b
  - gemma4-31b
  - glm-4.5 (thinking)
  - glm-5 (thinking)
  - glm-5.1
  - gpt-3.5-turbo-0125
  - gpt-4-0613
  - gpt-4-turbo-2024-04-09
  - gpt-4.1
  - gpt-4.1-mini
  - gpt-4.1-nano
  - gpt-4.5
  - gpt-4o-2024-11-20
  - gpt-4o-mini
  - gpt-5 (high)
  - gpt-5-chat
  - gpt-5-codex (high)
  - gpt-5-mini (high)
  - gpt-5-nano (high)
  - gpt-5-nano (low)
  - gpt-5-pro (high)
  - gpt-5.1 (high)
  - gpt-5.3-codex (xhigh)
  - gpt-oss-120b (high)
  - gpt-oss-120b (medium)
  - gpt-oss-20b (high)
  - gpt-oss-20b (medium)
  - grok-2-1212
  - grok-3
  - grok-3-mini (high)
  - grok-4-07-09
  - grok-4-fast
  - grok-4.20-beta
  - grok-4.3
  - grok-code-fast-1
  - kimi-k2
  - kimi-k2-0905
  - kimi-k2-thinking
  - kimi-k2.5
  - kimi-k2.6
  - kimi-k2.7-code
  - llama-3.1-405b-instruct
  - llama-3.1-70b-instruct
  - llama-3.1-8b-instruct
  - llama-3.3-70b-instruct
  - llama-4-maverick
  - mercury-2 (high)
  - minimax-m2.7
  - mistral-medium-3.1
  - mistral-medium-3.5-128b
  - mixtral-8x22b-instruct
  - nemotron-3-super-120b-a12b
  - nemotron-3-ultra-550b-a55b
  - o1 (high)
  - o1-mini
  - o1-preview
  - o3 (high)
  - o3-mini (high)
  - o3-pro (high)
  - o4-mini (high)
  - qwen-2.5-72b-instruct
  - qwen2-72b-instruct
  - qwen3-235b-a22b (thinking)
  - qwen3-235b-a22b-07-25
  - qwen3-235b-a22b-thinking-2507
  - qwen3-30b-a3b (thinking)
  - qwen3-coder
  - qwen3-coder-next
  - qwen3.5-27b
  - qwen3.6-35b-a3b
  - deepseek-v4-flash-0731 (high)
  - deepseek-v4-flash-0731 (max)
  - deepseek-v4-pro-0813 (max)
  - gpt-5.6-sol-pro (max)
  - qwen3.8-2.4t-a95b (xhigh)
