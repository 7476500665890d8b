format: 1
fetch:
  - https://raw.githubusercontent.com/htihle/htihle.github.io/HEAD/data/weirdml_data.csv
watch: data/weirdml_v*
reads: csv
# Not internal_model_name, which can name another setting than the one shown.
label: display_name
tests:
  weirdml: {version: "2", value: avg_acc, stderr: avg_acc_standard_error, cost_usd: cost_per_run_usd}
ignore_unknown: true
# Where a label does not match exactly, its mapping is model-labelled.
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
  glm-5 (thinking): {model: glm-5, setting: thinking}
  gemma4-31b: {model: gemma-4-31b, note: "WeirdML's file names a 4-bit copy of the model (q4_K_M)."}
  nemotron-3-super-120b-a12b: {model: nemotron-3-super, note: "WeirdML's file names a 4-bit copy of the model (q4_K_M)."}
  deepseek-v4-flash-0731 (high): {model: deepseek-v4-flash-0731, setting: high}
  deepseek-v4-flash-0731 (max): {model: deepseek-v4-flash-0731, setting: max}
  deepseek-v4-pro-0813 (max): {model: deepseek-v4-pro-0813, setting: max}
  gemini-3-flash-preview (high): {model: gemini-3-flash, setting: high}
  gemini-3-pro-preview (high): {model: gemini-3-pro, setting: high}
  minimax-m2.7: {model: minimax-m2.7}
  kimi-k2.5: {model: kimi-k2.5}
  kimi-k2.6: {model: kimi-k2.6}
  grok-4.3: {model: grok-4.3}
  glm-5.1: {model: glm-5.1}
  gemini-3.1-flash-lite-preview (high): {model: gemini-3.1-flash-lite-preview, setting: high}
  kimi-k2.7-code: {model: kimi-k2.7-code}
  gpt-5.1 (high): {model: gpt-5.1, setting: high}
ignored:
  - gpt-5.6-sol-pro (max)
