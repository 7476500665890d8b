format: 1
# The file's name carries the test's version. Nothing inside it does.
fetch:
  - https://raw.githubusercontent.com/LiveBench/new-livebench/HEAD/public/table_2026_06_25.csv
watch: public/table_*.csv
reads: csv
label: model
tests:
  livebench: {version: "2026-06-25"}
  agentic-coding: {version: "2026-06-25"}
ignore_unknown: true
# Where a label does not match exactly, its mapping is model-labelled.
labels:
  claude-fable-5-max-effort: {model: claude-fable-5, setting: max, served: fallback_on, note: "LiveBench's run configuration (anthropic.yml in LiveBench/LiveBench at b0fb577) turns on the fallback to Claude Opus 4.8."}
  claude-fable-5-xhigh-effort: {model: claude-fable-5, setting: xhigh, served: fallback_on, note: "LiveBench's run configuration (anthropic.yml in LiveBench/LiveBench at b0fb577) turns on the fallback to Claude Opus 4.8."}
  claude-opus-4-5-20251101-thinking-64k-high-effort: {model: claude-opus-4.5, setting: high}
  claude-opus-4-6-thinking-auto-high-effort: {model: claude-opus-4.6, setting: high}
  claude-opus-4-7-xhigh-effort: {model: claude-opus-4.7, setting: xhigh}
  claude-opus-4-8-max-effort: {model: claude-opus-4.8, setting: max}
  claude-opus-4-8-xhigh-effort: {model: claude-opus-4.8, setting: xhigh}
  claude-opus-5-high-effort: {model: claude-opus-5, setting: high}
  claude-opus-5-max-effort: {model: claude-opus-5, setting: max}
  claude-opus-5-xhigh-effort: {model: claude-opus-5, setting: xhigh}
  claude-sonnet-4-6-thinking-auto-medium-effort: {model: claude-sonnet-4.6, setting: medium}
  claude-sonnet-5-xhigh-effort: {model: claude-sonnet-5, setting: xhigh}
  deepseek-v4-flash: {model: deepseek-v4-flash}
  deepseek-v4-pro: {model: deepseek-v4-pro}
  gemini-3.1-pro-preview-high: {model: gemini-3.1-pro, setting: high}
  gemini-3.5-flash-high: {model: gemini-3.5-flash, setting: high}
  gemini-3.5-flash-lite-high: {model: gemini-3.5-flash-lite, setting: high}
  gemini-3.6-flash-high: {model: gemini-3.6-flash, setting: high}
  glm-5.2: {model: glm-5.2}
  gpt-5.2-2025-12-11-high: {model: gpt-5.2, setting: high}
  gpt-5.4-mini-xhigh: {model: gpt-5.4-mini, setting: xhigh}
  gpt-5.4-nano-xhigh: {model: gpt-5.4-nano, setting: xhigh}
  gpt-5.4-xhigh: {model: gpt-5.4, setting: xhigh}
  gpt-5.5: {model: gpt-5.5}
  gpt-5.5-high: {model: gpt-5.5, setting: high}
  gpt-5.5-xhigh: {model: gpt-5.5, setting: xhigh}
  gpt-5.6-luna-max: {model: gpt-5.6-luna, setting: max}
  gpt-5.6-luna-xhigh: {model: gpt-5.6-luna, setting: xhigh}
  gpt-5.6-sol-max: {model: gpt-5.6-sol, setting: max}
  gpt-5.6-sol-xhigh: {model: gpt-5.6-sol, setting: xhigh}
  gpt-5.6-terra-max: {model: gpt-5.6-terra, setting: max}
  gpt-5.6-terra-xhigh: {model: gpt-5.6-terra, setting: xhigh}
  grok-4.5: {model: grok-4.5}
  grok-4.6: {model: grok-4.6}
  inkling-xhigh: {model: inkling, setting: xhigh}
  kimi-k3: {model: kimi-k3}
  muse-spark-1.1-high: {model: muse-spark-1.1, setting: high}
  muse-spark-1.1-xhigh: {model: muse-spark-1.1, setting: xhigh}
  muse-spark-1.2-xhigh: {model: muse-spark-1.2, setting: xhigh}
  kimi-k2.6-thinking: {model: kimi-k2.6, setting: thinking}
  deepseek-v4-flash-0731: {model: deepseek-v4-flash-0731}
  deepseek-v4-pro-0813: {model: deepseek-v4-pro-0813}
  gpt-5.2-codex: {model: gpt-5.2-codex}
  qwen3.8-max: {model: qwen3.8-max}
  grok-4.3: {model: grok-4.3}
  kimi-k2.7-code: {model: kimi-k2.7-code}
  minimax-m3: {model: minimax-m3}
  qwen3.6-plus: {model: qwen3.6-plus}
  qwen3.7-max: {model: qwen3.7-max}
ignored:
  - deepseek-v4-flash-vision-exp
  - gemini-3.7-flash-high
  - ox-alpha-max
  - qwen3.8-27b
