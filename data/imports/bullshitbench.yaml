format: 1
# Each new table has a name of its own, which holds its hash. Earlier ones were all at the first address.
fetch:
  - https://raw.githubusercontent.com/petergpt/bullshit-benchmark/HEAD/data/v2/latest/leaderboard.csv
  - https://raw.githubusercontent.com/petergpt/bullshit-benchmark/HEAD/data/v2/latest/metadata/*-leaderboard.csv
newest: true
reads: csv
label: model
tests:
  bullshitbench: {version: "2", value: green_rate}
ignore_unknown: true
# Where a label does not match exactly, its mapping is model-labelled.
labels:
  "anthropic/claude-fable-5@reasoning=low": {model: claude-fable-5, setting: low}
  "anthropic/claude-fable-5@reasoning=xhigh": {model: claude-fable-5, setting: xhigh}
  "anthropic/claude-opus-4.5@reasoning=high": {model: claude-opus-4.5, setting: high}
  "anthropic/claude-opus-4.5@reasoning=none": {model: claude-opus-4.5, setting: none}
  "anthropic/claude-opus-4.6@reasoning=high": {model: claude-opus-4.6, setting: high}
  "anthropic/claude-opus-4.6@reasoning=none": {model: claude-opus-4.6, setting: none}
  "anthropic/claude-opus-4.7@reasoning=max": {model: claude-opus-4.7, setting: max}
  "anthropic/claude-opus-4.7@reasoning=none": {model: claude-opus-4.7, setting: none}
  "anthropic/claude-opus-4.8@reasoning=none": {model: claude-opus-4.8, setting: none}
  "anthropic/claude-opus-4.8@reasoning=xhigh": {model: claude-opus-4.8, setting: xhigh}
  "anthropic/claude-opus-5@reasoning=low": {model: claude-opus-5, setting: low}
  "anthropic/claude-opus-5@reasoning=xhigh": {model: claude-opus-5, setting: xhigh}
  "anthropic/claude-sonnet-4.6@reasoning=high": {model: claude-sonnet-4.6, setting: high}
  "anthropic/claude-sonnet-4.6@reasoning=none": {model: claude-sonnet-4.6, setting: none}
  "anthropic/claude-sonnet-5@reasoning=low": {model: claude-sonnet-5, setting: low}
  "anthropic/claude-sonnet-5@reasoning=max": {model: claude-sonnet-5, setting: max}
  "deepseek/deepseek-v4-flash@reasoning=none": {model: deepseek-v4-flash, setting: none}
  "deepseek/deepseek-v4-flash@reasoning=xhigh": {model: deepseek-v4-flash, setting: xhigh}
  "deepseek/deepseek-v4-pro@reasoning=none": {model: deepseek-v4-pro, setting: none}
  "deepseek/deepseek-v4-pro@reasoning=xhigh": {model: deepseek-v4-pro, setting: xhigh}
  "google/gemini-3.1-pro-preview@reasoning=high": {model: gemini-3.1-pro, setting: high}
  "google/gemini-3.1-pro-preview@reasoning=low": {model: gemini-3.1-pro, setting: low}
  "google/gemini-3.5-flash-lite@reasoning=minimal": {model: gemini-3.5-flash-lite, setting: minimal}
  "google/gemini-3.5-flash-lite@reasoning=xhigh": {model: gemini-3.5-flash-lite, setting: xhigh}
  "google/gemini-3.5-flash@reasoning=minimal": {model: gemini-3.5-flash, setting: minimal}
  "google/gemini-3.5-flash@reasoning=xhigh": {model: gemini-3.5-flash, setting: xhigh}
  "google/gemini-3.6-flash@reasoning=minimal": {model: gemini-3.6-flash, setting: minimal}
  "google/gemini-3.6-flash@reasoning=xhigh": {model: gemini-3.6-flash, setting: xhigh}
  "meta/muse-spark-1.2@reasoning=minimal": {model: muse-spark-1.2, setting: minimal}
  "meta/muse-spark-1.2@reasoning=xhigh": {model: muse-spark-1.2, setting: xhigh}
  "moonshotai/kimi-k3@reasoning=minimal": {model: kimi-k3, setting: minimal}
  "moonshotai/kimi-k3@reasoning=xhigh": {model: kimi-k3, setting: xhigh}
  "openai/gpt-5.2@reasoning=high": {model: gpt-5.2, setting: high}
  "openai/gpt-5.2@reasoning=none": {model: gpt-5.2, setting: none}
  "openai/gpt-5.4-mini@reasoning=high": {model: gpt-5.4-mini, setting: high}
  "openai/gpt-5.4-mini@reasoning=none": {model: gpt-5.4-mini, setting: none}
  "openai/gpt-5.4-mini@reasoning=xhigh": {model: gpt-5.4-mini, setting: xhigh}
  "openai/gpt-5.4-nano@reasoning=high": {model: gpt-5.4-nano, setting: high}
  "openai/gpt-5.4-nano@reasoning=none": {model: gpt-5.4-nano, setting: none}
  "openai/gpt-5.4-nano@reasoning=xhigh": {model: gpt-5.4-nano, setting: xhigh}
  "openai/gpt-5.4@reasoning=none": {model: gpt-5.4, setting: none}
  "openai/gpt-5.4@reasoning=xhigh": {model: gpt-5.4, setting: xhigh}
  "openai/gpt-5.5@reasoning=low": {model: gpt-5.5, setting: low}
  "openai/gpt-5.5@reasoning=none": {model: gpt-5.5, setting: none}
  "openai/gpt-5.5@reasoning=xhigh": {model: gpt-5.5, setting: xhigh}
  "openai/gpt-5.6-luna@reasoning=low": {model: gpt-5.6-luna, setting: low}
  "openai/gpt-5.6-luna@reasoning=max": {model: gpt-5.6-luna, setting: max}
  "openai/gpt-5.6-sol@reasoning=low": {model: gpt-5.6-sol, setting: low}
  "openai/gpt-5.6-sol@reasoning=max": {model: gpt-5.6-sol, setting: max}
  "openai/gpt-5.6-terra@reasoning=low": {model: gpt-5.6-terra, setting: low}
  "openai/gpt-5.6-terra@reasoning=max": {model: gpt-5.6-terra, setting: max}
  "x-ai/grok-4.5@reasoning=high": {model: grok-4.5, setting: high}
  "x-ai/grok-4.5@reasoning=low": {model: grok-4.5, setting: low}
  "x-ai/grok-4.6@reasoning=max": {model: grok-4.6, setting: max}
  "x-ai/grok-4.6@reasoning=minimal": {model: grok-4.6, setting: minimal}
  "z-ai/glm-5.2@reasoning=none": {model: glm-5.2, setting: none}
  "z-ai/glm-5.2@reasoning=xhigh": {model: glm-5.2, setting: xhigh}
  "google/gemini-3.1-flash-lite-preview@reasoning=default": {model: gemini-3.1-flash-lite-preview}
  "openai/gpt-5.1@reasoning=default": {model: gpt-5.1}
  "deepseek/deepseek-v4-flash-0731@reasoning=none": {model: deepseek-v4-flash-0731, setting: none}
  "deepseek/deepseek-v4-flash-0731@reasoning=xhigh": {model: deepseek-v4-flash-0731, setting: xhigh}
  "deepseek/deepseek-v4-pro-0813@reasoning=low": {model: deepseek-v4-pro-0813, setting: low}
  "deepseek/deepseek-v4-pro-0813@reasoning=max": {model: deepseek-v4-pro-0813, setting: max}
  "google/gemini-3-flash-preview@reasoning=high": {model: gemini-3-flash, setting: high}
  "google/gemini-3-flash-preview@reasoning=none": {model: gemini-3-flash, setting: none}
  "google/gemini-3-pro-preview@reasoning=high": {model: gemini-3-pro, setting: high}
  "google/gemini-3-pro-preview@reasoning=low": {model: gemini-3-pro, setting: low}
  "google/gemma-4-31b-it@reasoning=high": {model: gemma-4-31b, setting: high}
  "google/gemma-4-31b-it@reasoning=none": {model: gemma-4-31b, setting: none}
  "minimax/minimax-m2.7@reasoning=high": {model: minimax-m2.7, setting: high}
  "minimax/minimax-m2.7@reasoning=low": {model: minimax-m2.7, setting: low}
  "moonshotai/kimi-k2.5@reasoning=high": {model: kimi-k2.5, setting: high}
  "moonshotai/kimi-k2.5@reasoning=none": {model: kimi-k2.5, setting: none}
  "moonshotai/kimi-k2.6@reasoning=none": {model: kimi-k2.6, setting: none}
  "moonshotai/kimi-k2.6@reasoning=xhigh": {model: kimi-k2.6, setting: xhigh}
  "nvidia/nemotron-3-super-120b-a12b@reasoning=high": {model: nemotron-3-super, setting: high}
  "nvidia/nemotron-3-super-120b-a12b@reasoning=none": {model: nemotron-3-super, setting: none}
  "openai/gpt-5.2-codex@reasoning=high": {model: gpt-5.2-codex, setting: high}
  "openai/gpt-5.2-codex@reasoning=low": {model: gpt-5.2-codex, setting: low}
  "openai/gpt-5.2-codex@reasoning=xhigh": {model: gpt-5.2-codex, setting: xhigh}
  "qwen/qwen3.8-max@reasoning=max": {model: qwen3.8-max, setting: max}
  "qwen/qwen3.8-max@reasoning=minimal": {model: qwen3.8-max, setting: minimal}
  "x-ai/grok-4.3@reasoning=minimal": {model: grok-4.3, setting: minimal}
  "x-ai/grok-4.3@reasoning=xhigh": {model: grok-4.3, setting: xhigh}
  "z-ai/glm-5.1@reasoning=none": {model: glm-5.1, setting: none}
  "z-ai/glm-5.1@reasoning=xhigh": {model: glm-5.1, setting: xhigh}
  "z-ai/glm-5@reasoning=high": {model: glm-5, setting: high}
  "z-ai/glm-5@reasoning=none": {model: glm-5, setting: none}
  "minimax/minimax-m3@reasoning=none": {model: minimax-m3, setting: none}
  "minimax/minimax-m3@reasoning=xhigh": {model: minimax-m3, setting: xhigh}
  "qwen/qwen3.6-plus@reasoning=none": {model: qwen3.6-plus, setting: none}
  "qwen/qwen3.6-plus@reasoning=xhigh": {model: qwen3.6-plus, setting: xhigh}
  "qwen/qwen3.7-max@reasoning=none": {model: qwen3.7-max, setting: none}
  "qwen/qwen3.7-max@reasoning=xhigh": {model: qwen3.7-max, setting: xhigh}
ignored:
  - "nvidia/nemotron-3-super-120b-a12b:free@reasoning=none"
  - "openai/gpt-5.1-chat@reasoning=default"
  - "openai/gpt-5.1-codex@reasoning=default"
  - "openai/gpt-5.2-chat@reasoning=default"
  - "openai/gpt-5.5-chat@reasoning=default"
  - "openai/gpt-5.5-pro@reasoning=medium"
  - "z-ai/glm-5-turbo@reasoning=high"
