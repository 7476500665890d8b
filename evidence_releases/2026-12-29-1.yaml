format: 1
date: 2026-12-29
summary: >-
  Enters MiniMax-M3, Qwen3.6 Plus and Qwen3.7 Max, which the models.dev catalogue of 2 July 2026 dates, with their
  rows from the files already on record. Adds that catalogue's facts for six more models, and spells xAI one way.
models:
  - id: gemini-3-flash
    name: Gemini 3 Flash
    aliases: [Gemini 3 Flash Preview]
    provider: Google
    released: 2025-12-17
    settings: [none, high]
    open_weights: false
    context_tokens: 1048576
    price: {input: 0.50, output: 3.00}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/google/models/gemini-3-flash-preview.toml
    revision: Its facts are as the catalogue has them.
  - id: gemini-3-pro
    name: Gemini 3 Pro
    aliases: [Gemini 3 Pro Preview]
    provider: Google
    released: 2025-11-18
    settings: [low, high]
    open_weights: false
    context_tokens: 1048576
    price: {input: 2, output: 12}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/google/models/gemini-3-pro-preview.toml
    revision: Its facts are as the catalogue has them.
  - id: gemma-4-31b
    name: Gemma 4 31B
    aliases: [Gemma 4 31B IT]
    provider: Google
    released: 2026-04-02
    settings: [none, high]
    open_weights: true
    context_tokens: 262144
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/models/google/gemma-4-31b-it.toml
    revision: Its facts are as the catalogue has them.
  - id: gpt-5.1
    name: GPT-5.1
    provider: OpenAI
    released: 2025-11-13
    settings: [medium, high]
    open_weights: false
    context_tokens: 400000
    price: {input: 1.25, output: 10.00}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/openai/models/gpt-5.1.toml
    revision: Its facts are as the catalogue has them.
  - id: minimax-m2.7
    name: MiniMax M2.7
    provider: MiniMax
    released: 2026-03-18
    settings: [low, high]
    open_weights: true
    context_tokens: 204800
    price: {input: 0.30, output: 1.20}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/minimax/models/MiniMax-M2.7.toml
    revision: Its facts are as the catalogue has them.
  - id: minimax-m3
    name: MiniMax-M3
    provider: MiniMax
    released: 2026-06-01
    settings: [none, xhigh]
    open_weights: true
    context_tokens: 512000
    price: {input: 0.30, output: 1.20}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/minimax/models/MiniMax-M3.toml
  - id: nemotron-3-super
    name: Nemotron 3 Super
    aliases: [Nemotron 3 Super 120B A12B]
    provider: NVIDIA
    released: 2026-03-11
    settings: [none, high]
    open_weights: true
    context_tokens: 262144
    price: {input: 0.20, output: 0.80}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/nvidia/models/nvidia/nemotron-3-super-120b-a12b.toml
    revision: Its facts are as the catalogue has them.
  - id: qwen3.6-plus
    name: Qwen3.6 Plus
    provider: Alibaba
    released: 2026-04-02
    settings: [none, xhigh]
    open_weights: false
    context_tokens: 1000000
    price: {input: 0.50, output: 3.00}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/alibaba/models/qwen3.6-plus.toml
  - id: qwen3.7-max
    name: Qwen3.7 Max
    provider: Alibaba
    released: 2026-05-21
    settings: [none, xhigh]
    open_weights: false
    context_tokens: 1000000
    price: {input: 2.50, output: 7.50}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/alibaba/models/qwen3.7-max.toml
  - id: grok-4.3
    name: Grok 4.3
    provider: xAI
    released: 2026-04-17
    settings: [none, minimal, low, medium, high, xhigh]
    open_weights: false
    context_tokens: 1000000
    price: {input: 1.25, output: 2.5}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/xai/models/grok-4.3.toml
    revision: Its provider is spelled as for the other Grok models.
sources:
  - url: https://github.com/petergpt/bullshit-benchmark/blob/c8b3aaed20c7a72561431c21b98f93eced3a914e/data/v2/latest/metadata/0f9efd96debfc9e307761f9844a21010c5e001dfe0128c744341350dffec24b6-leaderboard.csv
    as_of: 2026-09-29
    sha256: "0f9efd96debfc9e307761f9844a21010c5e001dfe0128c744341350dffec24b6"
    results:
      - {model: minimax-m3, test: bullshitbench, version: "2", setting: none, row: "minimax/minimax-m3@reasoning=none", line: 48, value: 0.63}
      - {model: minimax-m3, test: bullshitbench, version: "2", setting: xhigh, row: "minimax/minimax-m3@reasoning=xhigh", line: 42, value: 0.64}
      - {model: qwen3.6-plus, test: bullshitbench, version: "2", setting: none, row: "qwen/qwen3.6-plus@reasoning=none", line: 34, value: 0.72}
      - {model: qwen3.6-plus, test: bullshitbench, version: "2", setting: xhigh, row: "qwen/qwen3.6-plus@reasoning=xhigh", line: 55, value: 0.59}
      - {model: qwen3.7-max, test: bullshitbench, version: "2", setting: none, row: "qwen/qwen3.7-max@reasoning=none", line: 33, value: 0.72}
      - {model: qwen3.7-max, test: bullshitbench, version: "2", setting: xhigh, row: "qwen/qwen3.7-max@reasoning=xhigh", line: 65, value: 0.57}
  - url: https://github.com/lechmazur/nyt-connections/blob/55fc76dd2c79589b61450a2bd027bb5fa684d7cc/README.md
    as_of: 2026-07-17
    sha256: "7e288da9b8273dbccac0da42a5da21880e3ec7ffba8e7f3b7505ddae67b0e895"
    results:
      - {model: minimax-m3, test: connections, version: extended-940, row: MiniMax-M3, line: 56, value: 75.3}
      - {model: qwen3.6-plus, test: connections, version: extended-940, row: Qwen 3.6 Plus, line: 59, value: 71.3}
      - {model: qwen3.7-max, test: connections, version: extended-940, row: Qwen 3.7 Max, line: 35, value: 89.8}
  - url: https://github.com/LiveBench/new-livebench/blob/5b4fdee06377576868759337d29b05dec4eed3e9/public/table_2026_06_25.csv
    as_of: 2026-08-22
    sha256: "40f3b7f4cac530f4358187a399090a1c320e65eac3e0175d3c15a8db523354e8"
    results:
      - {model: minimax-m3, test: agentic-coding, version: "2026-06-25", row: minimax-m3, line: 23, components: {javascript: 63.636, typescript: 23.333, python: 35.0}}
      - model: minimax-m3
        test: livebench
        version: "2026-06-25"
        row: minimax-m3
        line: 23
        components: {theory_of_mind: 76.923, zebra_puzzle: 61.0, spatial: 94.0, logic_with_navigation: 66.0, code_generation: 69.014, code_completion: 67.391, javascript: 63.636, typescript: 23.333, python: 35.0, AMPS_Hard: 75.0, integrals_with_game: 56.0, math_comp: 91.176, olympiad: 85.614, consecutive_events: 84.614, tablejoin: 45.846, tablereformat: 98.039, connections: 96.333, plot_unscrambling: 50.174, typos: 84.0, paraphrase: 55.933, simplify: 56.617, story_generation: 63.55, summarize: 53.933}
      - {model: qwen3.6-plus, test: agentic-coding, version: "2026-06-25", row: qwen3.6-plus, line: 25, components: {javascript: 59.091, typescript: 20.0, python: 45.0}}
      - model: qwen3.6-plus
        test: livebench
        version: "2026-06-25"
        row: qwen3.6-plus
        line: 25
        components: {theory_of_mind: 67.308, zebra_puzzle: 68.0, spatial: 98.0, logic_with_navigation: 70.0, code_generation: 80.282, code_completion: 76.087, javascript: 59.091, typescript: 20.0, python: 45.0, AMPS_Hard: 97.0, integrals_with_game: 62.0, math_comp: 93.137, olympiad: 82.762, consecutive_events: 67.042, tablejoin: 44.654, tablereformat: 98.039, connections: 90.5, plot_unscrambling: 52.468, typos: 82.0, paraphrase: 60.617, simplify: 51.567, story_generation: 56.867, summarize: 64.317}
      - {model: qwen3.7-max, test: agentic-coding, version: "2026-06-25", row: qwen3.7-max, line: 26, components: {javascript: 59.091, typescript: 26.667, python: 45.0}}
      - model: qwen3.7-max
        test: livebench
        version: "2026-06-25"
        row: qwen3.7-max
        line: 26
        components: {theory_of_mind: 78.846, zebra_puzzle: 74.5, spatial: 96.0, logic_with_navigation: 84.0, code_generation: 78.873, code_completion: 69.565, javascript: 59.091, typescript: 26.667, python: 45.0, AMPS_Hard: 98.0, integrals_with_game: 59.0, math_comp: 97.059, olympiad: 86.934, consecutive_events: 71.8, tablejoin: 45.519, tablereformat: 98.039, connections: 96.5, plot_unscrambling: 58.717, typos: 84.0, paraphrase: 72.0, simplify: 64.083, story_generation: 76.283, summarize: 83.8}
