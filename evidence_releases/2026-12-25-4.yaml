format: 1
date: 2026-12-25
summary: >-
  Opens the fitness board with the agents that the Terminal-Bench team ran, from their file of 24 September 2025.
  These are recorded runs: the board reads their log, and ran nothing itself.
runs:
  - suite: terminal-bench-2
    agent: OpenAI/gpt-oss-20B
    log: runs/terminal-bench-2/openai-gpt-oss-20b--e08c90af270f.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: Qwen/Qwen3-Coder-480B-A35B-Instruct-FP8
    log: runs/terminal-bench-2/qwen-qwen3-coder-480b-a35b-instruct-fp8--6fe1efd819f8.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: claude-opus-4-1-20250805
    log: runs/terminal-bench-2/claude-opus-4-1-20250805.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: claude-sonnet-4-20250514
    log: runs/terminal-bench-2/claude-sonnet-4-20250514.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: deepseek-ai/DeepSeek-V3.1
    log: runs/terminal-bench-2/deepseek-ai-deepseek-v3-1--88fd1689783a.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: gemini-2.5-flash
    log: runs/terminal-bench-2/gemini-2-5-flash--6383e4412d0d.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: gemini-2.5-pro
    log: runs/terminal-bench-2/gemini-2-5-pro--1ccba003aaee.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: gpt-5
    log: runs/terminal-bench-2/gpt-5.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: gpt-5-mini
    log: runs/terminal-bench-2/gpt-5-mini.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: gpt-5-nano
    log: runs/terminal-bench-2/gpt-5-nano.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: grok-4-0709
    log: runs/terminal-bench-2/grok-4-0709.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: grok-code-fast-1
    log: runs/terminal-bench-2/grok-code-fast-1.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8
    log: runs/terminal-bench-2/meta-llama-llama-4-maverick-17b-128e-instruct-fp8--e2cbf6b05fb4.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: moonshotai/Kimi-K2-Instruct-0905
    log: runs/terminal-bench-2/moonshotai-kimi-k2-instruct-0905--20874a2f37c3.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: openai/gpt-oss-120b
    log: runs/terminal-bench-2/openai-gpt-oss-120b--773c6ec313e3.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
  - suite: terminal-bench-2
    agent: zai-org/GLM-4.5-Air-FP8
    log: runs/terminal-bench-2/zai-org-glm-4-5-air-fp8--496e9c69b330.jsonl
    url: https://github.com/laude-institute/terminal-bench-experiments/blob/e4c76b147fba65bbdf747e8b4d349bdc7aad760f/notebooks/output_token_analysis_pipeline/results/trial_token_usage.csv
    note: "Run and published by the Terminal-Bench team, under Apache-2.0."
