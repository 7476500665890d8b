format: 1
date: 2026-12-29
summary: >-
  Counts the "thinking" rows of GLM-5, Kimi K2.5 and Kimi K2.6. Their makers offer only on and off, so that word
  states the setting. No value changes.
models:
  - id: glm-5
    name: GLM-5
    provider: Z.ai
    released: 2026-02-12
    settings: [none, thinking, high]
    open_weights: true
    context_tokens: 204800
    price: {input: 1.00, output: 3.20}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/zai/models/glm-5.toml
    revision: "The catalogue says that its maker offers only on and off, and an evaluator lists it as thinking."
  - id: kimi-k2.5
    name: Kimi K2.5
    provider: Moonshot AI
    released: 2026-01-27
    settings: [none, thinking, high]
    open_weights: true
    context_tokens: 262144
    price: {input: 0.6, output: 3.0}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/moonshotai/models/kimi-k2.5.toml
    revision: "The catalogue says that its maker offers only on and off, and an evaluator lists it as thinking."
  - id: kimi-k2.6
    name: Kimi K2.6
    provider: Moonshot AI
    released: 2026-04-21
    settings: [none, thinking, xhigh]
    open_weights: true
    context_tokens: 262144
    price: {input: 0.95, output: 4.0}
    facts_url: https://github.com/anomalyco/models.dev/blob/f3fc692299671838c7c65fd8126bf84d81a2e817/providers/moonshotai/models/kimi-k2.6.toml
    revision: "The catalogue says that its maker offers only on and off, and an evaluator lists it as thinking."
sources:
  - url: https://github.com/lechmazur/nyt-connections/blob/55fc76dd2c79589b61450a2bd027bb5fa684d7cc/README.md
    as_of: 2026-07-17
    sha256: "7e288da9b8273dbccac0da42a5da21880e3ec7ffba8e7f3b7505ddae67b0e895"
    results:
      - {model: kimi-k2.5, test: connections, version: extended-940, setting: thinking, row: Kimi K2.5 Thinking, line: 53, value: 78.3}
  - url: https://github.com/LiveBench/new-livebench/blob/5b4fdee06377576868759337d29b05dec4eed3e9/public/table_2026_06_25.csv
    as_of: 2026-08-22
    sha256: "40f3b7f4cac530f4358187a399090a1c320e65eac3e0175d3c15a8db523354e8"
    results:
      - {model: kimi-k2.6, test: agentic-coding, version: "2026-06-25", setting: thinking, row: kimi-k2.6-thinking, line: 21, components: {javascript: 59.091, typescript: 26.667, python: 55.0}}
      - model: kimi-k2.6
        test: livebench
        version: "2026-06-25"
        setting: thinking
        row: kimi-k2.6-thinking
        line: 21
        components: {theory_of_mind: 75.0, zebra_puzzle: 78.5, spatial: 94.0, logic_with_navigation: 70.0, code_generation: 78.873, code_completion: 78.261, javascript: 59.091, typescript: 26.667, python: 55.0, AMPS_Hard: 97.0, integrals_with_game: 54.0, math_comp: 96.078, olympiad: 90.027, consecutive_events: 51.268, tablejoin: 46.096, tablereformat: 98.039, connections: 89.333, plot_unscrambling: 58.091, typos: 78.0, paraphrase: 61.633, simplify: 61.417, story_generation: 66.883, summarize: 67.5}
  - url: https://github.com/htihle/htihle.github.io/blob/b16693edcb0e0f46eb6b4a163e1723f8e2a0d0c1/data/weirdml_data.csv
    as_of: 2026-08-17
    sha256: "7d38a69165f23bf17f9f32b058b688deeb0dc8afe04062ebc3980a08e17e24d3"
    results:
      - {model: glm-5, test: weirdml, version: "2", setting: thinking, row: glm-5 (thinking), line: 65, value: 0.48168777777777777, stderr: 0.01654346503350198, cost_usd: 0.07874515247524753}
withdrawals:
  - {model: kimi-k2.5, test: connections, version: extended-940, reason: The same row is entered again at the setting thinking.}
  - {model: kimi-k2.6, test: agentic-coding, version: "2026-06-25", reason: The same row is entered again at the setting thinking.}
  - {model: kimi-k2.6, test: livebench, version: "2026-06-25", reason: The same row is entered again at the setting thinking.}
  - {model: glm-5, test: weirdml, version: "2", reason: The same row is entered again at the setting thinking.}
