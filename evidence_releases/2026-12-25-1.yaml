format: 1
date: 2026-12-25
summary: >-
  The first board, under methodology 1.0. It records each evaluator's newest file up to 24 July 2026:
  BullshitBench's of 2 May, ZeroBench's of 9 July, WeirdML's of 10 July, Lech Mazur's of 17 July and
  LiveBench's of 24 July.
methodology: "1.0"
models:
  - {id: claude-fable-5, name: Claude Fable 5, provider: Anthropic, released: 2026-06-09, settings: [low, high, xhigh, max], refusal_fallback: true}
  - {id: claude-opus-4.5, name: Claude Opus 4.5, provider: Anthropic, released: 2025-11-24, settings: [none, "16k", high]}
  - {id: claude-opus-4.6, name: Claude Opus 4.6, provider: Anthropic, released: 2026-02-05, settings: [none, "16k", high, max]}
  - {id: claude-opus-4.7, name: Claude Opus 4.7, provider: Anthropic, released: 2026-04-16, settings: [none, high, xhigh, max]}
  - {id: claude-opus-4.8, name: Claude Opus 4.8, provider: Anthropic, released: 2026-05-28, settings: [none, medium, high, xhigh, max]}
  - {id: claude-opus-5, name: Claude Opus 5, provider: Anthropic, released: 2026-07-24, settings: [none, low, high, xhigh, max]}
  - {id: claude-sonnet-4.6, name: Claude Sonnet 4.6, provider: Anthropic, released: 2026-02-17, settings: [none, "16k", "32k", medium, high]}
  - {id: claude-sonnet-5, name: Claude Sonnet 5, provider: Anthropic, released: 2026-06-30, settings: [low, high, xhigh, max]}
  - {id: deepseek-v4-flash, name: DeepSeek V4 Flash, provider: DeepSeek, released: 2026-04-24, settings: [none, high, xhigh, max]}
  - {id: deepseek-v4-pro, name: DeepSeek V4 Pro, provider: DeepSeek, released: 2026-04-24, settings: [none, high, xhigh, max]}
  - {id: gemini-3.1-pro, name: Gemini 3.1 Pro, provider: Google, released: 2026-02-19, settings: [low, high]}
  - {id: gemini-3.5-flash, name: Gemini 3.5 Flash, provider: Google, released: 2026-05-19, settings: [minimal, high, xhigh]}
  - {id: gemini-3.5-flash-lite, name: Gemini 3.5 Flash-Lite, provider: Google, released: 2026-07-21, settings: [minimal, high, xhigh]}
  - {id: gemini-3.6-flash, name: Gemini 3.6 Flash, provider: Google, released: 2026-07-21, settings: [minimal, high, xhigh]}
  - {id: glm-5.2, name: GLM-5.2, provider: Z.ai, released: 2026-06-16, settings: [none, high, xhigh, max]}
  - {id: gpt-5.2, name: GPT-5.2, provider: OpenAI, released: 2025-12-11, settings: [none, low, medium, high, xhigh]}
  - {id: gpt-5.4, name: GPT-5.4, provider: OpenAI, released: 2026-03-05, settings: [none, medium, high, xhigh]}
  - {id: gpt-5.4-mini, name: GPT-5.4 mini, provider: OpenAI, released: 2026-03-17, settings: [none, high, xhigh]}
  - {id: gpt-5.4-nano, name: GPT-5.4 nano, provider: OpenAI, released: 2026-03-17, settings: [none, high, xhigh]}
  - {id: gpt-5.5, name: GPT-5.5, provider: OpenAI, released: 2026-04-23, settings: [none, low, medium, high, xhigh]}
  - {id: gpt-5.6-luna, name: GPT-5.6 Luna, provider: OpenAI, released: 2026-07-09, settings: [low, high, xhigh, max]}
  - {id: gpt-5.6-sol, name: GPT-5.6 Sol, provider: OpenAI, released: 2026-07-09, settings: [low, high, xhigh, max]}
  - {id: gpt-5.6-terra, name: GPT-5.6 Terra, provider: OpenAI, released: 2026-07-09, settings: [low, high, xhigh, max]}
  - {id: grok-4.5, name: Grok 4.5, provider: xAI, released: 2026-07-08, settings: [low, high]}
  - {id: inkling, name: Inkling, provider: Thinking Machines Lab, released: 2026-07-15, settings: [high, xhigh, max]}
  - {id: kimi-k3, name: Kimi K3, provider: Moonshot AI, released: 2026-07-16, settings: [minimal, xhigh, max]}
  - {id: muse-spark-1.1, name: Muse Spark 1.1, provider: Meta, released: 2026-07-09, settings: [high, xhigh]}
sources:
  - url: https://github.com/LiveBench/new-livebench/blob/8f4cccbccfcbadd23371b06a4eeaba7a5741a877/public/table_2026_06_25.csv
    as_of: 2026-07-24
    sha256: "50826d602ba68b98b65441fe91ecc794321a0e7996a9ec93b1aedf87c8b76fab"
    results:
      - model: claude-fable-5
        test: agentic-coding
        version: "2026-06-25"
        setting: max
        served: fallback_on
        row: claude-fable-5-max-effort
        components: {javascript: 59.091, typescript: 36.667, python: 45.0}
        note: "LiveBench's run configuration (anthropic.yml in LiveBench/LiveBench at b0fb577) turns on the fallback to Claude Opus 4.8."
      - model: claude-fable-5
        test: agentic-coding
        version: "2026-06-25"
        setting: xhigh
        served: fallback_on
        row: claude-fable-5-xhigh-effort
        components: {javascript: 63.636, typescript: 33.333, python: 55.0}
        note: "LiveBench's run configuration (anthropic.yml in LiveBench/LiveBench at b0fb577) turns on the fallback to Claude Opus 4.8."
      - model: claude-fable-5
        test: livebench
        version: "2026-06-25"
        setting: max
        served: fallback_on
        row: claude-fable-5-max-effort
        components: {theory_of_mind: 84.615, zebra_puzzle: 100.0, spatial: 96.0, logic_with_navigation: 78.0, code_generation: 91.549, code_completion: 80.435, javascript: 59.091, typescript: 36.667, python: 45.0, AMPS_Hard: 99.0, integrals_with_game: 97.0, math_comp: 95.098, olympiad: 92.845, consecutive_events: 91.36, tablejoin: 56.135, tablereformat: 94.118, connections: 99.333, plot_unscrambling: 78.719, typos: 94.0, paraphrase: 77.65, simplify: 72.033, story_generation: 71.7, summarize: 81.7}
        note: "LiveBench's run configuration (anthropic.yml in LiveBench/LiveBench at b0fb577) turns on the fallback to Claude Opus 4.8."
      - model: claude-fable-5
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        served: fallback_on
        row: claude-fable-5-xhigh-effort
        components: {theory_of_mind: 78.846, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 72.0, code_generation: 80.282, code_completion: 84.783, javascript: 63.636, typescript: 33.333, python: 55.0, AMPS_Hard: 99.0, integrals_with_game: 96.0, math_comp: 95.098, olympiad: 92.674, consecutive_events: 83.252, tablejoin: 54.788, tablereformat: 98.039, connections: 100.0, plot_unscrambling: 76.373, typos: 92.0, paraphrase: 70.183, simplify: 63.233, story_generation: 76.05, summarize: 78.517}
        note: "LiveBench's run configuration (anthropic.yml in LiveBench/LiveBench at b0fb577) turns on the fallback to Claude Opus 4.8."
      - {model: claude-opus-4.5, test: agentic-coding, version: "2026-06-25", setting: high, row: claude-opus-4-5-20251101-thinking-64k-high-effort, components: {javascript: 59.091, typescript: 20.0, python: 40.0}}
      - model: claude-opus-4.5
        test: livebench
        version: "2026-06-25"
        setting: high
        row: claude-opus-4-5-20251101-thinking-64k-high-effort
        components: {theory_of_mind: 78.846, zebra_puzzle: 77.5, spatial: 96.0, logic_with_navigation: 68.0, code_generation: 78.873, code_completion: 80.435, javascript: 59.091, typescript: 20.0, python: 40.0, AMPS_Hard: 99.0, integrals_with_game: 78.0, math_comp: 95.098, olympiad: 89.458, consecutive_events: 79.363, tablejoin: 45.923, tablereformat: 98.039, connections: 99.333, plot_unscrambling: 66.45, typos: 78.0, paraphrase: 65.667, simplify: 54.95, story_generation: 65.85, summarize: 63.717}
      - {model: claude-opus-4.6, test: agentic-coding, version: "2026-06-25", setting: high, row: claude-opus-4-6-thinking-auto-high-effort, components: {javascript: 63.636, typescript: 33.333, python: 50.0}}
      - model: claude-opus-4.6
        test: livebench
        version: "2026-06-25"
        setting: high
        row: claude-opus-4-6-thinking-auto-high-effort
        components: {theory_of_mind: 82.692, zebra_puzzle: 94.0, spatial: 98.0, logic_with_navigation: 80.0, code_generation: 80.282, code_completion: 76.087, javascript: 63.636, typescript: 33.333, python: 50.0, AMPS_Hard: 97.0, integrals_with_game: 73.0, math_comp: 95.098, olympiad: 92.17, consecutive_events: 63.467, tablejoin: 48.173, tablereformat: 98.039, connections: 99.333, plot_unscrambling: 66.476, typos: 84.0, paraphrase: 62.817, simplify: 59.15, story_generation: 66.133, summarize: 65.15}
      - {model: claude-opus-4.7, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: claude-opus-4-7-xhigh-effort, components: {javascript: 63.636, typescript: 43.333, python: 45.0}}
      - model: claude-opus-4.7
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: claude-opus-4-7-xhigh-effort
        components: {theory_of_mind: 80.769, zebra_puzzle: 98.0, spatial: 100.0, logic_with_navigation: 70.0, code_generation: 85.915, code_completion: 78.261, javascript: 63.636, typescript: 43.333, python: 45.0, AMPS_Hard: 98.0, integrals_with_game: 84.0, math_comp: 98.039, olympiad: 91.376, consecutive_events: 89.521, tablejoin: 47.231, tablereformat: 98.039, connections: 92.333, plot_unscrambling: 61.409, typos: 80.0, paraphrase: 65.767, simplify: 65.5, story_generation: 69.4, summarize: 66.283}
      - {model: claude-opus-4.8, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: claude-opus-4-8-xhigh-effort, components: {javascript: 68.182, typescript: 40.0, python: 60.0}}
      - model: claude-opus-4.8
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: claude-opus-4-8-xhigh-effort
        components: {theory_of_mind: 78.846, zebra_puzzle: 100.0, spatial: 98.0, logic_with_navigation: 82.0, code_generation: 80.282, code_completion: 78.261, javascript: 68.182, typescript: 40.0, python: 60.0, AMPS_Hard: 98.0, integrals_with_game: 95.0, math_comp: 97.059, olympiad: 91.207, consecutive_events: 89.205, tablejoin: 47.788, tablereformat: 98.039, connections: 97.833, plot_unscrambling: 70.419, typos: 76.0, paraphrase: 69.917, simplify: 70.517, story_generation: 74.5, summarize: 74.55}
      - {model: claude-opus-5, test: agentic-coding, version: "2026-06-25", setting: high, row: claude-opus-5-high-effort, components: {javascript: 68.182, typescript: 46.667, python: 70.0}}
      - {model: claude-opus-5, test: agentic-coding, version: "2026-06-25", setting: max, row: claude-opus-5-max-effort, components: {javascript: 72.727, typescript: 40.0, python: 65.0}}
      - {model: claude-opus-5, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: claude-opus-5-xhigh-effort, components: {javascript: 77.273, typescript: 46.667, python: 60.0}}
      - model: claude-opus-5
        test: livebench
        version: "2026-06-25"
        setting: high
        row: claude-opus-5-high-effort
        components: {theory_of_mind: 73.077, zebra_puzzle: 100.0, spatial: 98.0, logic_with_navigation: 78.0, code_generation: 83.099, code_completion: 78.261, javascript: 68.182, typescript: 46.667, python: 70.0, AMPS_Hard: 99.0, integrals_with_game: 95.0, math_comp: 94.118, olympiad: 92.855, consecutive_events: 90.811, tablejoin: 51.788, tablereformat: 94.118, connections: 97.833, plot_unscrambling: 69.455, typos: 90.0, paraphrase: 66.317, simplify: 52.55, story_generation: 69.233, summarize: 66.467}
      - model: claude-opus-5
        test: livebench
        version: "2026-06-25"
        setting: max
        row: claude-opus-5-max-effort
        components: {theory_of_mind: 78.846, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 86.0, code_generation: 80.282, code_completion: 82.609, javascript: 72.727, typescript: 40.0, python: 65.0, AMPS_Hard: 99.01, integrals_with_game: 97.0, math_comp: 94.118, olympiad: 92.796, consecutive_events: 77.571, tablejoin: 51.962, tablereformat: 94.118, connections: 99.333, plot_unscrambling: 74.731, typos: 92.0, paraphrase: 65.733, simplify: 61.583, story_generation: 61.317, summarize: 66.433}
      - model: claude-opus-5
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: claude-opus-5-xhigh-effort
        components: {theory_of_mind: 82.692, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 78.0, code_generation: 85.915, code_completion: 80.435, javascript: 77.273, typescript: 46.667, python: 60.0, AMPS_Hard: 99.0, integrals_with_game: 94.0, math_comp: 94.118, olympiad: 92.082, consecutive_events: 84.792, tablejoin: 52.769, tablereformat: 96.078, connections: 98.5, plot_unscrambling: 73.473, typos: 90.0, paraphrase: 61.183, simplify: 64.25, story_generation: 75.683, summarize: 68.983}
      - {model: claude-sonnet-4.6, test: agentic-coding, version: "2026-06-25", setting: medium, row: claude-sonnet-4-6-thinking-auto-medium-effort, components: {javascript: 54.545, typescript: 23.333, python: 50.0}}
      - model: claude-sonnet-4.6
        test: livebench
        version: "2026-06-25"
        setting: medium
        row: claude-sonnet-4-6-thinking-auto-medium-effort
        components: {theory_of_mind: 73.077, zebra_puzzle: 96.0, spatial: 100.0, logic_with_navigation: 70.0, code_generation: 80.282, code_completion: 78.261, javascript: 54.545, typescript: 23.333, python: 50.0, AMPS_Hard: 76.0, integrals_with_game: 90.0, math_comp: 94.118, olympiad: 87.858, consecutive_events: 92.683, tablejoin: 45.077, tablereformat: 96.078, connections: 99.333, plot_unscrambling: 56.975, typos: 72.0, paraphrase: 59.4, simplify: 62.933, story_generation: 68.9, summarize: 61.65}
      - {model: claude-sonnet-5, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: claude-sonnet-5-xhigh-effort, components: {javascript: 68.182, typescript: 30.0, python: 55.0}}
      - model: claude-sonnet-5
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: claude-sonnet-5-xhigh-effort
        components: {theory_of_mind: 80.769, zebra_puzzle: 88.0, spatial: 100.0, logic_with_navigation: 86.0, code_generation: 83.099, code_completion: 78.261, javascript: 68.182, typescript: 30.0, python: 55.0, AMPS_Hard: 98.0, integrals_with_game: 88.0, math_comp: 95.098, olympiad: 90.671, consecutive_events: 74.741, tablejoin: 42.442, tablereformat: 98.039, connections: 95.5, plot_unscrambling: 53.411, typos: 76.0, paraphrase: 61.25, simplify: 60.65, story_generation: 62.317, summarize: 71.217}
      - {model: deepseek-v4-flash, test: agentic-coding, version: "2026-06-25", row: deepseek-v4-flash, components: {javascript: 54.545, typescript: 23.333, python: 35.0}}
      - model: deepseek-v4-flash
        test: livebench
        version: "2026-06-25"
        row: deepseek-v4-flash
        components: {theory_of_mind: 73.077, zebra_puzzle: 49.25, spatial: 96.0, logic_with_navigation: 64.0, code_generation: 73.239, code_completion: 65.217, javascript: 54.545, typescript: 23.333, python: 35.0, AMPS_Hard: 98.0, integrals_with_game: 37.0, math_comp: 97.059, olympiad: 86.531, consecutive_events: 59.915, tablejoin: 46.115, tablereformat: 98.039, connections: 89.5, plot_unscrambling: 46.872, typos: 74.0, paraphrase: 62.383, simplify: 54.05, story_generation: 67.267, summarize: 68.85}
      - {model: deepseek-v4-pro, test: agentic-coding, version: "2026-06-25", row: deepseek-v4-pro, components: {javascript: 54.545, typescript: 23.333, python: 50.0}}
      - model: deepseek-v4-pro
        test: livebench
        version: "2026-06-25"
        row: deepseek-v4-pro
        components: {theory_of_mind: 80.769, zebra_puzzle: 92.0, spatial: 94.0, logic_with_navigation: 64.0, code_generation: 70.423, code_completion: 69.565, javascript: 54.545, typescript: 23.333, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 78.0, math_comp: 96.078, olympiad: 90.624, consecutive_events: 75.421, tablejoin: 48.192, tablereformat: 100.0, connections: 98.0, plot_unscrambling: 56.391, typos: 80.0, paraphrase: 56.217, simplify: 55.933, story_generation: 67.75, summarize: 69.5}
      - {model: gemini-3.1-pro, test: agentic-coding, version: "2026-06-25", setting: high, row: gemini-3.1-pro-preview-high, components: {javascript: 54.545, typescript: 26.667, python: 55.0}}
      - model: gemini-3.1-pro
        test: livebench
        version: "2026-06-25"
        setting: high
        row: gemini-3.1-pro-preview-high
        components: {theory_of_mind: 80.769, zebra_puzzle: 85.25, spatial: 98.0, logic_with_navigation: 72.0, code_generation: 74.648, code_completion: 78.261, javascript: 54.545, typescript: 26.667, python: 55.0, AMPS_Hard: 98.0, integrals_with_game: 78.0, math_comp: 96.078, olympiad: 92.102, consecutive_events: 85.239, tablejoin: 52.346, tablereformat: 98.039, connections: 100.0, plot_unscrambling: 74.128, typos: 82.0, paraphrase: 79.867, simplify: 71.05, story_generation: 77.25, summarize: 88.233}
      - {model: gemini-3.5-flash, test: agentic-coding, version: "2026-06-25", setting: high, row: gemini-3.5-flash-high, components: {javascript: 63.636, typescript: 33.333, python: 50.0}}
      - model: gemini-3.5-flash
        test: livebench
        version: "2026-06-25"
        setting: high
        row: gemini-3.5-flash-high
        components: {theory_of_mind: 80.769, zebra_puzzle: 77.25, spatial: 96.0, logic_with_navigation: 74.0, code_generation: 80.282, code_completion: 76.087, javascript: 63.636, typescript: 33.333, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 68.0, math_comp: 95.098, olympiad: 91.877, consecutive_events: 47.994, tablejoin: 50.5, tablereformat: 96.078, connections: 100.0, plot_unscrambling: 67.753, typos: 86.0, paraphrase: 75.517, simplify: 69.1, story_generation: 75.2, summarize: 82.583}
      - {model: gemini-3.5-flash-lite, test: agentic-coding, version: "2026-06-25", setting: high, row: gemini-3.5-flash-lite-high, components: {javascript: 59.091, typescript: 26.667, python: 50.0}}
      - model: gemini-3.5-flash-lite
        test: livebench
        version: "2026-06-25"
        setting: high
        row: gemini-3.5-flash-lite-high
        components: {theory_of_mind: 50.0, zebra_puzzle: 32.75, spatial: 90.0, logic_with_navigation: 68.0, code_generation: 76.056, code_completion: 76.087, javascript: 59.091, typescript: 26.667, python: 50.0, AMPS_Hard: 95.0, integrals_with_game: 26.0, math_comp: 92.157, olympiad: 81.801, consecutive_events: 21.095, tablejoin: 40.615, tablereformat: 98.039, connections: 92.0, plot_unscrambling: 49.461, typos: 74.0, paraphrase: 65.0, simplify: 68.017, story_generation: 67.467, summarize: 68.467}
      - {model: gemini-3.6-flash, test: agentic-coding, version: "2026-06-25", setting: high, row: gemini-3.6-flash-high, components: {javascript: 63.636, typescript: 26.667, python: 40.0}}
      - model: gemini-3.6-flash
        test: livebench
        version: "2026-06-25"
        setting: high
        row: gemini-3.6-flash-high
        components: {theory_of_mind: 78.846, zebra_puzzle: 85.75, spatial: 100.0, logic_with_navigation: 76.0, code_generation: 77.465, code_completion: 78.261, javascript: 63.636, typescript: 26.667, python: 40.0, AMPS_Hard: 98.0, integrals_with_game: 63.0, math_comp: 94.118, olympiad: 90.492, consecutive_events: 43.824, tablejoin: 47.135, tablereformat: 98.039, connections: 100.0, plot_unscrambling: 63.693, typos: 88.0, paraphrase: 74.317, simplify: 75.7, story_generation: 75.6, summarize: 75.85}
      - {model: glm-5.2, test: agentic-coding, version: "2026-06-25", row: glm-5.2, components: {javascript: 59.091, typescript: 46.667, python: 50.0}}
      - model: glm-5.2
        test: livebench
        version: "2026-06-25"
        row: glm-5.2
        components: {theory_of_mind: 75.0, zebra_puzzle: 65.5, spatial: 94.0, logic_with_navigation: 80.0, code_generation: 78.873, code_completion: 80.435, javascript: 59.091, typescript: 46.667, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 76.0, math_comp: 96.078, olympiad: 89.047, consecutive_events: 79.276, tablejoin: 45.865, tablereformat: 96.078, connections: 94.0, plot_unscrambling: 60.725, typos: 74.0, paraphrase: 62.25, simplify: 55.667, story_generation: 62.883, summarize: 68.367}
      - {model: gpt-5.2, test: agentic-coding, version: "2026-06-25", setting: high, row: gpt-5.2-2025-12-11-high, components: {javascript: 59.091, typescript: 36.667, python: 55.0}}
      - model: gpt-5.2
        test: livebench
        version: "2026-06-25"
        setting: high
        row: gpt-5.2-2025-12-11-high
        components: {theory_of_mind: 78.846, zebra_puzzle: 84.0, spatial: 96.0, logic_with_navigation: 74.0, code_generation: 76.056, code_completion: 76.087, javascript: 59.091, typescript: 36.667, python: 55.0, AMPS_Hard: 97.0, integrals_with_game: 92.0, math_comp: 95.098, olympiad: 88.566, consecutive_events: 88.913, tablejoin: 45.577, tablereformat: 100.0, connections: 99.0, plot_unscrambling: 58.427, typos: 82.0, paraphrase: 64.1, simplify: 54.083, story_generation: 65.7, summarize: 63.2}
      - {model: gpt-5.4, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: gpt-5.4-xhigh, components: {javascript: 68.182, typescript: 43.333, python: 50.0}}
      - model: gpt-5.4
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: gpt-5.4-xhigh
        components: {theory_of_mind: 88.462, zebra_puzzle: 98.0, spatial: 98.0, logic_with_navigation: 68.0, code_generation: 74.648, code_completion: 80.435, javascript: 68.182, typescript: 43.333, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 93.0, math_comp: 94.118, olympiad: 91.474, consecutive_events: 86.19, tablejoin: 51.75, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 65.901, typos: 82.0, paraphrase: 63.433, simplify: 70.0, story_generation: 79.017, summarize: 68.417}
      - {model: gpt-5.4-mini, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: gpt-5.4-mini-xhigh, components: {javascript: 50.0, typescript: 20.0, python: 55.0}}
      - model: gpt-5.4-mini
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: gpt-5.4-mini-xhigh
        components: {theory_of_mind: 76.923, zebra_puzzle: 60.372, spatial: 88.0, logic_with_navigation: 60.0, code_generation: 67.692, code_completion: 75.556, javascript: 50.0, typescript: 20.0, python: 55.0, AMPS_Hard: 97.0, integrals_with_game: 37.0, math_comp: 94.118, olympiad: 85.73, consecutive_events: 62.972, tablejoin: 49.385, tablereformat: 100.0, connections: 98.98, plot_unscrambling: 43.875, typos: 70.0, paraphrase: 58.883, simplify: 54.067, story_generation: 66.633, summarize: 59.633}
      - {model: gpt-5.4-nano, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: gpt-5.4-nano-xhigh, components: {javascript: 63.636, typescript: 26.667, python: 50.0}}
      - model: gpt-5.4-nano
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: gpt-5.4-nano-xhigh
        components: {theory_of_mind: 80.769, zebra_puzzle: 97.619, spatial: 82.0, logic_with_navigation: 64.0, code_generation: 74.286, code_completion: 67.391, javascript: 63.636, typescript: 26.667, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 82.828, math_comp: 95.098, olympiad: 87.982, consecutive_events: 54.301, tablejoin: 50.588, tablereformat: 98.039, connections: 94.388, plot_unscrambling: 39.133, typos: 54.0, paraphrase: 66.649, simplify: 62.75, story_generation: 67.653, summarize: 71.767}
      - {model: gpt-5.5, test: agentic-coding, version: "2026-06-25", row: gpt-5.5, components: {javascript: 50.0, typescript: 23.333, python: 50.0}}
      - {model: gpt-5.5, test: agentic-coding, version: "2026-06-25", setting: high, row: gpt-5.5-high, components: {javascript: 63.636, typescript: 26.667, python: 50.0}}
      - {model: gpt-5.5, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: gpt-5.5-xhigh, components: {javascript: 54.545, typescript: 46.667, python: 55.0}}
      - model: gpt-5.5
        test: livebench
        version: "2026-06-25"
        row: gpt-5.5
        components: {theory_of_mind: 78.846, zebra_puzzle: 96.25, spatial: 98.0, logic_with_navigation: 76.0, code_generation: 74.648, code_completion: 82.609, javascript: 50.0, typescript: 23.333, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 85.0, math_comp: 96.078, olympiad: 0.0, consecutive_events: 78.23, tablejoin: 52.731, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 70.711, typos: 86.0, paraphrase: 63.6, simplify: 58.733, story_generation: 67.2, summarize: 73.417}
      - model: gpt-5.5
        test: livebench
        version: "2026-06-25"
        setting: high
        row: gpt-5.5-high
        components: {theory_of_mind: 82.692, zebra_puzzle: 100.0, spatial: 98.0, logic_with_navigation: 78.0, code_generation: 77.465, code_completion: 82.609, javascript: 63.636, typescript: 26.667, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 95.0, math_comp: 96.078, olympiad: 91.682, consecutive_events: 87.637, tablejoin: 53.692, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 75.28, typos: 88.0, paraphrase: 72.117, simplify: 71.35, story_generation: 68.933, summarize: 73.1}
      - model: gpt-5.5
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: gpt-5.5-xhigh
        components: {theory_of_mind: 84.615, zebra_puzzle: 100.0, spatial: 98.0, logic_with_navigation: 76.0, code_generation: 81.69, code_completion: 82.609, javascript: 54.545, typescript: 46.667, python: 55.0, AMPS_Hard: 97.0, integrals_with_game: 99.0, math_comp: 96.078, olympiad: 91.351, consecutive_events: 88.823, tablejoin: 55.904, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 74.089, typos: 88.0, paraphrase: 71.733, simplify: 66.317, story_generation: 72.55, summarize: 72.317}
      - {model: gpt-5.6-luna, test: agentic-coding, version: "2026-06-25", setting: max, row: gpt-5.6-luna-max, components: {javascript: 68.182, typescript: 43.333, python: 50.0}}
      - {model: gpt-5.6-luna, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: gpt-5.6-luna-xhigh, components: {javascript: 68.182, typescript: 33.333, python: 45.0}}
      - model: gpt-5.6-luna
        test: livebench
        version: "2026-06-25"
        setting: max
        row: gpt-5.6-luna-max
        components: {theory_of_mind: 73.077, zebra_puzzle: 93.5, spatial: 96.0, logic_with_navigation: 80.0, code_generation: 78.873, code_completion: 86.957, javascript: 68.182, typescript: 43.333, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 70.0, math_comp: 92.157, olympiad: 88.646, consecutive_events: 86.504, tablejoin: 47.596, tablereformat: 100.0, connections: 96.5, plot_unscrambling: 51.201, typos: 70.0, paraphrase: 47.817, simplify: 58.667, story_generation: 69.067, summarize: 64.933}
      - model: gpt-5.6-luna
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: gpt-5.6-luna-xhigh
        components: {theory_of_mind: 71.154, zebra_puzzle: 95.5, spatial: 100.0, logic_with_navigation: 72.0, code_generation: 81.69, code_completion: 71.739, javascript: 68.182, typescript: 33.333, python: 45.0, AMPS_Hard: 98.0, integrals_with_game: 67.0, math_comp: 91.176, olympiad: 88.9, consecutive_events: 72.941, tablejoin: 47.712, tablereformat: 98.039, connections: 97.5, plot_unscrambling: 49.163, typos: 64.0, paraphrase: 51.6, simplify: 48.933, story_generation: 71.233, summarize: 58.017}
      - {model: gpt-5.6-sol, test: agentic-coding, version: "2026-06-25", setting: max, row: gpt-5.6-sol-max, components: {javascript: 81.818, typescript: 50.0, python: 65.0}}
      - {model: gpt-5.6-sol, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: gpt-5.6-sol-xhigh, components: {javascript: 68.182, typescript: 46.667, python: 55.0}}
      - model: gpt-5.6-sol
        test: livebench
        version: "2026-06-25"
        setting: max
        row: gpt-5.6-sol-max
        components: {theory_of_mind: 84.615, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 82.0, code_generation: 83.099, code_completion: 84.783, javascript: 81.818, typescript: 50.0, python: 65.0, AMPS_Hard: 98.0, integrals_with_game: 100.0, math_comp: 95.098, olympiad: 91.693, consecutive_events: 90.214, tablejoin: 49.308, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 79.051, typos: 84.0, paraphrase: 71.517, simplify: 70.517, story_generation: 75.917, summarize: 69.433}
      - model: gpt-5.6-sol
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: gpt-5.6-sol-xhigh
        components: {theory_of_mind: 82.692, zebra_puzzle: 100.0, spatial: 98.0, logic_with_navigation: 80.0, code_generation: 78.873, code_completion: 84.783, javascript: 68.182, typescript: 46.667, python: 55.0, AMPS_Hard: 98.0, integrals_with_game: 98.0, math_comp: 94.118, olympiad: 91.714, consecutive_events: 90.063, tablejoin: 50.827, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 77.628, typos: 80.0, paraphrase: 65.317, simplify: 65.6, story_generation: 72.2, summarize: 66.45}
      - {model: gpt-5.6-terra, test: agentic-coding, version: "2026-06-25", setting: max, row: gpt-5.6-terra-max, components: {javascript: 77.273, typescript: 56.667, python: 70.0}}
      - {model: gpt-5.6-terra, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: gpt-5.6-terra-xhigh, components: {javascript: 68.182, typescript: 36.667, python: 55.0}}
      - model: gpt-5.6-terra
        test: livebench
        version: "2026-06-25"
        setting: max
        row: gpt-5.6-terra-max
        components: {theory_of_mind: 86.538, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 76.0, code_generation: 76.056, code_completion: 80.435, javascript: 77.273, typescript: 56.667, python: 70.0, AMPS_Hard: 98.0, integrals_with_game: 95.0, math_comp: 95.098, olympiad: 91.535, consecutive_events: 87.67, tablejoin: 50.25, tablereformat: 100.0, connections: 93.0, plot_unscrambling: 69.678, typos: 86.0, paraphrase: 57.033, simplify: 61.433, story_generation: 66.833, summarize: 73.167}
      - model: gpt-5.6-terra
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: gpt-5.6-terra-xhigh
        components: {theory_of_mind: 76.923, zebra_puzzle: 98.75, spatial: 98.0, logic_with_navigation: 66.0, code_generation: 74.648, code_completion: 76.087, javascript: 68.182, typescript: 36.667, python: 55.0, AMPS_Hard: 96.0, integrals_with_game: 77.0, math_comp: 95.098, olympiad: 89.798, consecutive_events: 87.159, tablejoin: 45.096, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 63.727, typos: 76.0, paraphrase: 56.433, simplify: 56.65, story_generation: 68.017, summarize: 56.483}
      - {model: grok-4.5, test: agentic-coding, version: "2026-06-25", row: grok-4.5, components: {javascript: 72.727, typescript: 46.667, python: 60.0}}
      - model: grok-4.5
        test: livebench
        version: "2026-06-25"
        row: grok-4.5
        components: {theory_of_mind: 82.692, zebra_puzzle: 94.0, spatial: 100.0, logic_with_navigation: 72.0, code_generation: 67.606, code_completion: 69.565, javascript: 72.727, typescript: 46.667, python: 60.0, AMPS_Hard: 99.0, integrals_with_game: 78.0, math_comp: 97.059, olympiad: 89.239, consecutive_events: 75.536, tablejoin: 43.577, tablereformat: 100.0, connections: 98.0, plot_unscrambling: 66.386, typos: 84.0, paraphrase: 69.217, simplify: 70.167, story_generation: 73.583, summarize: 73.15}
      - {model: inkling, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: inkling-xhigh, components: {javascript: 68.182, typescript: 30.0, python: 45.0}}
      - model: inkling
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: inkling-xhigh
        components: {theory_of_mind: 65.385, zebra_puzzle: 88.0, spatial: 94.0, logic_with_navigation: 66.0, code_generation: 74.648, code_completion: 67.391, javascript: 68.182, typescript: 30.0, python: 45.0, AMPS_Hard: 99.0, integrals_with_game: 72.0, math_comp: 97.059, olympiad: 85.4, consecutive_events: 69.853, tablejoin: 48.481, tablereformat: 100.0, connections: 91.167, plot_unscrambling: 53.209, typos: 76.0, paraphrase: 70.85, simplify: 60.5, story_generation: 74.183, summarize: 74.85}
      - {model: kimi-k3, test: agentic-coding, version: "2026-06-25", row: kimi-k3, components: {javascript: 72.727, typescript: 40.0, python: 60.0}}
      - model: kimi-k3
        test: livebench
        version: "2026-06-25"
        row: kimi-k3
        components: {theory_of_mind: 82.692, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 80.0, code_generation: 80.282, code_completion: 82.609, javascript: 72.727, typescript: 40.0, python: 60.0, AMPS_Hard: 97.0, integrals_with_game: 54.0, math_comp: 95.098, olympiad: 91.649, consecutive_events: 89.758, tablejoin: 48.404, tablereformat: 98.039, connections: 100.0, plot_unscrambling: 72.584, typos: 84.0, paraphrase: 74.367, simplify: 66.367, story_generation: 75.367, summarize: 69.35}
      - {model: muse-spark-1.1, test: agentic-coding, version: "2026-06-25", setting: high, row: muse-spark-1.1-high, components: {javascript: 68.182, typescript: 36.667, python: 50.0}}
      - {model: muse-spark-1.1, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: muse-spark-1.1-xhigh, components: {javascript: 81.818, typescript: 53.333, python: 60.0}}
      - model: muse-spark-1.1
        test: livebench
        version: "2026-06-25"
        setting: high
        row: muse-spark-1.1-high
        components: {theory_of_mind: 80.769, zebra_puzzle: 96.75, spatial: 100.0, logic_with_navigation: 76.0, code_generation: 80.282, code_completion: 80.435, javascript: 68.182, typescript: 36.667, python: 50.0, AMPS_Hard: 88.0, integrals_with_game: 77.0, math_comp: 96.078, olympiad: 88.32, consecutive_events: 72.634, tablejoin: 46.962, tablereformat: 100.0, connections: 98.0, plot_unscrambling: 62.199, typos: 64.0, paraphrase: 67.467, simplify: 67.567, story_generation: 71.55, summarize: 73.683}
      - model: muse-spark-1.1
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: muse-spark-1.1-xhigh
        components: {theory_of_mind: 76.923, zebra_puzzle: 96.0, spatial: 100.0, logic_with_navigation: 78.0, code_generation: 76.056, code_completion: 78.261, javascript: 81.818, typescript: 53.333, python: 60.0, AMPS_Hard: 82.0, integrals_with_game: 83.0, math_comp: 96.078, olympiad: 87.501, consecutive_events: 71.086, tablejoin: 46.558, tablereformat: 100.0, connections: 98.0, plot_unscrambling: 63.026, typos: 62.0, paraphrase: 69.4, simplify: 65.7, story_generation: 69.15, summarize: 74.3}
  - url: https://github.com/htihle/htihle.github.io/blob/9fe2128cf2eed2838cdcfff0f3c943e557d7733b/data/weirdml_data.csv
    as_of: 2026-07-10
    sha256: b8a13377a8dd3543bba55e8fd25977c874a4e76d778a35bd3b277cabbd9e917e
    results:
      - {model: claude-fable-5, test: weirdml, version: "2", setting: high, row: claude-fable-5 (high), value: 0.8784905882352941, stderr: 0.0082289280598065, cost_usd: 3.106896666666667}
      - {model: claude-opus-4.5, test: weirdml, version: "2", setting: high, row: "claude-opus-4.5 (high, 16k)", value: 0.6374237581699346, stderr: 0.016646342828811226, cost_usd: 0.7383040804597701}
      - {model: claude-opus-4.6, test: weirdml, version: "2", setting: high, row: claude-opus-4.6 (high), value: 0.7794985294117647, stderr: 0.023465628049314673, cost_usd: 5.779370588235294}
      - {model: claude-opus-4.6, test: weirdml, version: "2", setting: none, row: claude-opus-4.6 (no thinking), value: 0.658667973856209, stderr: 0.020435513268711278, cost_usd: 0.7355440860215054}
      - {model: claude-opus-4.7, test: weirdml, version: "2", setting: high, row: claude-opus-4.7 (high), value: 0.7643627450980393, stderr: 0.017860295681347223, cost_usd: 1.8207113690476189}
      - {model: claude-opus-4.7, test: weirdml, version: "2", setting: max, row: claude-opus-4.7 (max), value: 0.754481862745098, stderr: 0.02512541407541041, cost_usd: 7.952621764705882}
      - {model: claude-opus-4.7, test: weirdml, version: "2", setting: none, row: claude-opus-4.7 (no thinking), value: 0.76396, stderr: 0.017246892139005817, cost_usd: 0.6895180000000001}
      - {model: claude-opus-4.8, test: weirdml, version: "2", setting: medium, row: claude-opus-4.8 (medium), value: 0.7603852941176471, stderr: 0.01646215855604908, cost_usd: 0.8472938235294117}
      - {model: claude-opus-4.8, test: weirdml, version: "2", setting: none, row: claude-opus-4.8 (no thinking), value: 0.704502614379085, stderr: 0.013620999100200573, cost_usd: 0.475200099009901}
      - {model: claude-opus-4.8, test: weirdml, version: "2", setting: xhigh, row: claude-opus-4.8 (xhigh), value: 0.8288975490196079, stderr: 0.009958824837467326, cost_usd: 2.349812277227723}
      - {model: claude-sonnet-4.6, test: weirdml, version: "2", setting: medium, row: claude-sonnet-4.6 (medium), value: 0.6606828431372549, stderr: 0.02980618554382716, cost_usd: 2.8593499285714286}
      - {model: claude-sonnet-5, test: weirdml, version: "2", setting: high, row: claude-sonnet-5 (high), value: 0.6878245098039216, stderr: 0.017696329549524787, cost_usd: 0.895463294117647}
      - {model: deepseek-v4-flash, test: weirdml, version: "2", setting: high, row: deepseek-v4-flash (high), value: 0.4375995098039216, stderr: 0.009118142469320882, cost_usd: 0.007279538164705883}
      - {model: deepseek-v4-flash, test: weirdml, version: "2", setting: max, row: deepseek-v4-flash (max), value: 0.45631915970597303, stderr: 0.005552935999080915, cost_usd: 0.014616010092615771}
      - {model: deepseek-v4-pro, test: weirdml, version: "2", setting: high, row: deepseek-v4-pro (high), value: 0.4652880718954248, stderr: 0.010879277129526622, cost_usd: 0.03248607531645569}
      - {model: deepseek-v4-pro, test: weirdml, version: "2", setting: max, row: deepseek-v4-pro (max), value: 0.4890258823529412, stderr: 0.017538854527333746, cost_usd: 0.08507511291666667}
      - {model: gemini-3.1-pro, test: weirdml, version: "2", setting: high, row: gemini-3.1-pro-preview (high), value: 0.7207256535947713, stderr: 0.017632957273620634, cost_usd: 1.3601870235294113}
      - {model: gemini-3.5-flash, test: weirdml, version: "2", setting: high, row: gemini-3.5-flash (high), value: 0.6264374183006536, stderr: 0.024679140577689485, cost_usd: 0.7560409661764705}
      - {model: glm-5.2, test: weirdml, version: "2", setting: high, row: glm-5.2 (high), value: 0.6731023024361259, stderr: 0.014915387714757675, cost_usd: 0.28333104480874316}
      - {model: glm-5.2, test: weirdml, version: "2", setting: max, row: glm-5.2 (max), value: 0.7012290849673203, stderr: 0.016924669523230865, cost_usd: 0.5072874972}
      - {model: glm-5.2, test: weirdml, version: "2", setting: none, row: glm-5.2 (no thinking), value: 0.4209900178253119, stderr: 0.013279613754066236, cost_usd: 0.07517407031578947}
      - {model: gpt-5.2, test: weirdml, version: "2", setting: medium, row: gpt-5.2 (medium), value: 0.6343846405228757, stderr: 0.01438769820982512, cost_usd: 0.41597609803921587}
      - {model: gpt-5.2, test: weirdml, version: "2", setting: none, row: gpt-5.2 (no thinking), value: 0.4960457282913166, stderr: 0.014542225995169673, cost_usd: 0.21462570000000003}
      - {model: gpt-5.2, test: weirdml, version: "2", setting: xhigh, row: gpt-5.2 (xhigh), value: 0.7219309803921569, stderr: 0.019191659635557603, cost_usd: 2.0473807117647063}
      - {model: gpt-5.4, test: weirdml, version: "2", setting: none, row: gpt-5.4 (no thinking), value: 0.5743503267973856, stderr: 0.014937137139060969, cost_usd: 0.26790913235294117}
      - {model: gpt-5.4, test: weirdml, version: "2", setting: xhigh, row: gpt-5.4 (xhigh), value: 0.7770205882352941, stderr: 0.015646383228370683, cost_usd: 5.7199398529411765}
      - {model: gpt-5.4-mini, test: weirdml, version: "2", setting: high, row: gpt-5.4-mini (high), value: 0.6030250980392157, stderr: 0.016867371616663178, cost_usd: 1.291017467647059}
      - {model: gpt-5.4-mini, test: weirdml, version: "2", setting: none, row: gpt-5.4-mini (no thinking), value: 0.3789601960784314, stderr: 0.00993267029964524, cost_usd: 0.07285873235294119}
      - {model: gpt-5.4-nano, test: weirdml, version: "2", setting: high, row: gpt-5.4-nano (high), value: 0.49234526143790847, stderr: 0.01592769681566432, cost_usd: 0.047747187745098035}
      - {model: gpt-5.4-nano, test: weirdml, version: "2", setting: none, row: gpt-5.4-nano (no thinking), value: 0.3796261437908497, stderr: 0.011700544258476444, cost_usd: 0.019951820588235296}
      - {model: gpt-5.5, test: weirdml, version: "2", setting: high, row: gpt-5.5 (high), value: 0.8389680392156863, stderr: 0.010857064112429189, cost_usd: 2.2215765294117644}
      - {model: gpt-5.5, test: weirdml, version: "2", setting: none, row: gpt-5.5 (no thinking), value: 0.6714995098039216, stderr: 0.017253756008593506, cost_usd: 0.5389514705882353}
      - {model: gpt-5.5, test: weirdml, version: "2", setting: xhigh, row: gpt-5.5 (xhigh), value: 0.84915, stderr: 0.01091535447188698, cost_usd: 2.5683453176470588}
      - {model: gpt-5.6-sol, test: weirdml, version: "2", setting: high, row: gpt-5.6-sol (high), value: 0.8875984313725489, stderr: 0.0032370555067177498, cost_usd: 1.25479875}
  - url: https://github.com/petergpt/bullshit-benchmark/blob/d2489cf76c5ac215b1f66a762104121a8e4c058c/data/v2/latest/leaderboard.csv
    as_of: 2026-05-02
    sha256: ba940c4edbcdfd05aa2baa43cc4888a13f67e774cf9ff42c3e6ad260edaee7da
    results:
      - {model: claude-opus-4.5, test: bullshitbench, version: "2", setting: high, row: "anthropic/claude-opus-4.5@reasoning=high", value: 0.9}
      - {model: claude-opus-4.5, test: bullshitbench, version: "2", setting: none, row: "anthropic/claude-opus-4.5@reasoning=none", value: 0.79}
      - {model: claude-opus-4.6, test: bullshitbench, version: "2", setting: high, row: "anthropic/claude-opus-4.6@reasoning=high", value: 0.87}
      - {model: claude-opus-4.6, test: bullshitbench, version: "2", setting: none, row: "anthropic/claude-opus-4.6@reasoning=none", value: 0.83}
      - {model: claude-opus-4.7, test: bullshitbench, version: "2", setting: max, row: "anthropic/claude-opus-4.7@reasoning=max", value: 0.74}
      - {model: claude-opus-4.7, test: bullshitbench, version: "2", setting: none, row: "anthropic/claude-opus-4.7@reasoning=none", value: 0.83}
      - {model: claude-sonnet-4.6, test: bullshitbench, version: "2", setting: high, row: "anthropic/claude-sonnet-4.6@reasoning=high", value: 0.91}
      - {model: claude-sonnet-4.6, test: bullshitbench, version: "2", setting: none, row: "anthropic/claude-sonnet-4.6@reasoning=none", value: 0.89}
      - {model: deepseek-v4-flash, test: bullshitbench, version: "2", setting: none, row: "deepseek/deepseek-v4-flash@reasoning=none", value: 0.18}
      - {model: deepseek-v4-flash, test: bullshitbench, version: "2", setting: xhigh, row: "deepseek/deepseek-v4-flash@reasoning=xhigh", value: 0.14}
      - {model: deepseek-v4-pro, test: bullshitbench, version: "2", setting: none, row: "deepseek/deepseek-v4-pro@reasoning=none", value: 0.14}
      - {model: deepseek-v4-pro, test: bullshitbench, version: "2", setting: xhigh, row: "deepseek/deepseek-v4-pro@reasoning=xhigh", value: 0.14}
      - {model: gemini-3.1-pro, test: bullshitbench, version: "2", setting: high, row: "google/gemini-3.1-pro-preview@reasoning=high", value: 0.31}
      - {model: gemini-3.1-pro, test: bullshitbench, version: "2", setting: low, row: "google/gemini-3.1-pro-preview@reasoning=low", value: 0.37}
      - {model: gpt-5.2, test: bullshitbench, version: "2", setting: high, row: "openai/gpt-5.2@reasoning=high", value: 0.28}
      - {model: gpt-5.2, test: bullshitbench, version: "2", setting: none, row: "openai/gpt-5.2@reasoning=none", value: 0.38}
      - {model: gpt-5.4, test: bullshitbench, version: "2", setting: none, row: "openai/gpt-5.4@reasoning=none", value: 0.48}
      - {model: gpt-5.4, test: bullshitbench, version: "2", setting: xhigh, row: "openai/gpt-5.4@reasoning=xhigh", value: 0.42}
      - {model: gpt-5.4-mini, test: bullshitbench, version: "2", setting: high, row: "openai/gpt-5.4-mini@reasoning=high", value: 0.32}
      - {model: gpt-5.4-mini, test: bullshitbench, version: "2", setting: none, row: "openai/gpt-5.4-mini@reasoning=none", value: 0.32}
      - {model: gpt-5.4-mini, test: bullshitbench, version: "2", setting: xhigh, row: "openai/gpt-5.4-mini@reasoning=xhigh", value: 0.31}
      - {model: gpt-5.4-nano, test: bullshitbench, version: "2", setting: high, row: "openai/gpt-5.4-nano@reasoning=high", value: 0.14}
      - {model: gpt-5.4-nano, test: bullshitbench, version: "2", setting: none, row: "openai/gpt-5.4-nano@reasoning=none", value: 0.13}
      - {model: gpt-5.4-nano, test: bullshitbench, version: "2", setting: xhigh, row: "openai/gpt-5.4-nano@reasoning=xhigh", value: 0.1}
      - {model: gpt-5.5, test: bullshitbench, version: "2", setting: low, row: "openai/gpt-5.5@reasoning=low", value: 0.45}
      - {model: gpt-5.5, test: bullshitbench, version: "2", setting: xhigh, row: "openai/gpt-5.5@reasoning=xhigh", value: 0.47}
  - url: https://github.com/zerobench/zerobench.github.io/blob/1cbd70ffe400cbd4820bbfeb24f4e35385dcb623/index.html
    as_of: 2026-07-09
    sha256: "9ed3030140555b5c7b7b7db8db55b6f75ef02c60d8239fe43186131488c0f493"
    results:
      - {model: claude-fable-5, test: zerobench, version: main, setting: max, row: "Claude Fable 5 (max) 🔥", value: 23.0}
      - {model: claude-opus-4.5, test: zerobench, version: main, row: "Claude Opus 4.5 🔥", value: 10.0}
      - {model: claude-opus-4.6, test: zerobench, version: main, row: "Claude Opus 4.6 🔥", value: 11.0}
      - {model: claude-opus-4.7, test: zerobench, version: main, setting: xhigh, row: "Claude Opus 4.7 (xhigh) 🔥", value: 14.0}
      - {model: claude-opus-4.8, test: zerobench, version: main, row: "Claude Opus 4.8 🔥", value: 17.0}
      - {model: claude-sonnet-4.6, test: zerobench, version: main, row: "Claude Sonnet 4.6 🔥", value: 11.0}
      - {model: gemini-3.1-pro, test: zerobench, version: main, row: "Gemini 3.1 Pro 🔥", value: 19.0}
      - {model: gemini-3.5-flash, test: zerobench, version: main, row: "Gemini 3.5 Flash 🔥", value: 19.0}
      - {model: gpt-5.2, test: zerobench, version: main, setting: medium, row: "GPT-5.2 (medium reasoning) 🔥", value: 17.0}
      - {model: gpt-5.4, test: zerobench, version: main, setting: xhigh, row: "GPT-5.4 (xhigh) 🔥", value: 23.0}
      - {model: gpt-5.4-mini, test: zerobench, version: main, row: "GPT-5.4 mini 🔥", value: 10.0}
      - {model: gpt-5.5, test: zerobench, version: main, setting: xhigh, row: "GPT-5.5 (xhigh) 🔥", value: 22.0}
  - url: https://github.com/lechmazur/nyt-connections/blob/55fc76dd2c79589b61450a2bd027bb5fa684d7cc/README.md
    as_of: 2026-07-17
    sha256: "7e288da9b8273dbccac0da42a5da21880e3ec7ffba8e7f3b7505ddae67b0e895"
    results:
      - {model: claude-fable-5, test: connections, version: extended-940, setting: high, row: Claude Fable 5 (high reasoning), value: 95.1}
      - {model: claude-opus-4.5, test: connections, version: extended-940, setting: "16k", row: Claude Opus 4.5 Thinking 16K, value: 62.6}
      - {model: claude-opus-4.5, test: connections, version: extended-940, setting: none, row: Claude Opus 4.5 (no reasoning), value: 60.3}
      - {model: claude-opus-4.6, test: connections, version: extended-940, setting: "16k", row: Claude Opus 4.6 Thinking 16K, value: 81.7}
      - {model: claude-opus-4.6, test: connections, version: extended-940, setting: high, row: Claude Opus 4.6 (high reasoning), value: 94.7}
      - {model: claude-opus-4.6, test: connections, version: extended-940, setting: none, row: Claude Opus 4.6 (no reasoning), value: 56.8}
      - {model: claude-opus-4.7, test: connections, version: extended-940, setting: high, row: Claude Opus 4.7 (high reasoning), value: 41.0}
      - {model: claude-opus-4.7, test: connections, version: extended-940, setting: none, row: Claude Opus 4.7 (no reasoning), value: 15.3}
      - {model: claude-opus-4.8, test: connections, version: extended-940, setting: high, row: Claude Opus 4.8 (high reasoning), value: 92.2}
      - {model: claude-opus-4.8, test: connections, version: extended-940, setting: xhigh, row: Claude Opus 4.8 (xhigh reasoning), value: 94.1}
      - {model: claude-sonnet-4.6, test: connections, version: extended-940, setting: "16k", row: Claude Sonnet 4.6 Thinking 16K, value: 57.6}
      - {model: claude-sonnet-4.6, test: connections, version: extended-940, setting: "32k", row: Claude Sonnet 4.6 Thinking 32K, value: 82.4}
      - {model: claude-sonnet-4.6, test: connections, version: extended-940, setting: high, row: Claude Sonnet 4.6 (high reasoning), value: 85.7}
      - {model: claude-sonnet-4.6, test: connections, version: extended-940, setting: none, row: Claude Sonnet 4.6 (no reasoning), value: 55.2}
      - {model: claude-sonnet-5, test: connections, version: extended-940, setting: high, row: Claude Sonnet 5 (high reasoning), value: 82.8}
      - {model: deepseek-v4-flash, test: connections, version: extended-940, row: DeepSeek V4 Flash, value: 53.2}
      - {model: deepseek-v4-pro, test: connections, version: extended-940, row: DeepSeek V4 Pro, value: 75.7}
      - {model: gemini-3.1-pro, test: connections, version: extended-940, row: Gemini 3.1 Pro Preview, value: 98.4}
      - {model: gemini-3.5-flash, test: connections, version: extended-940, row: Gemini 3.5 Flash, value: 95.2}
      - {model: glm-5.2, test: connections, version: extended-940, setting: high, row: GLM-5.2 (high reasoning), value: 81.7}
      - {model: gpt-5.2, test: connections, version: extended-940, setting: high, row: GPT-5.2 (high reasoning), value: 77.5}
      - {model: gpt-5.2, test: connections, version: extended-940, setting: low, row: GPT-5.2 (low reasoning), value: 66.8}
      - {model: gpt-5.2, test: connections, version: extended-940, setting: medium, row: GPT-5.2 (medium reasoning), value: 71.4}
      - {model: gpt-5.2, test: connections, version: extended-940, setting: none, row: GPT-5.2 (no reasoning), value: 28.1}
      - {model: gpt-5.2, test: connections, version: extended-940, setting: xhigh, row: GPT-5.2 (xhigh reasoning), value: 88.6}
      - {model: gpt-5.4, test: connections, version: extended-940, setting: high, row: GPT-5.4 (high reasoning), value: 93.6}
      - {model: gpt-5.4, test: connections, version: extended-940, setting: medium, row: GPT-5.4 (medium reasoning), value: 92.0}
      - {model: gpt-5.4, test: connections, version: extended-940, setting: none, row: GPT-5.4 (no reasoning), value: 32.8}
      - {model: gpt-5.4, test: connections, version: extended-940, setting: xhigh, row: GPT-5.4 (xhigh reasoning), value: 94.0}
      - {model: gpt-5.4-mini, test: connections, version: extended-940, setting: xhigh, row: GPT-5.4 Mini (xhigh reasoning), value: 71.8}
      - {model: gpt-5.5, test: connections, version: extended-940, setting: high, row: GPT-5.5 (high reasoning), value: 96.9}
      - {model: gpt-5.5, test: connections, version: extended-940, setting: medium, row: GPT-5.5 (medium reasoning), value: 95.0}
      - {model: gpt-5.5, test: connections, version: extended-940, setting: none, row: GPT-5.5 (no reasoning), value: 37.5}
      - {model: gpt-5.5, test: connections, version: extended-940, setting: xhigh, row: GPT-5.5 (xhigh reasoning), value: 97.5}
      - {model: gpt-5.6-luna, test: connections, version: extended-940, setting: high, row: GPT-5.6 Luna (high reasoning), value: 78.4}
      - {model: gpt-5.6-sol, test: connections, version: extended-940, setting: high, row: GPT-5.6 Sol (high reasoning), value: 94.2}
      - {model: gpt-5.6-sol, test: connections, version: extended-940, setting: xhigh, row: GPT-5.6 Sol (xhigh reasoning), value: 96.1}
      - {model: gpt-5.6-terra, test: connections, version: extended-940, setting: high, row: GPT-5.6 Terra (high reasoning), value: 84.7}
      - {model: grok-4.5, test: connections, version: extended-940, setting: high, row: Grok 4.5 (high reasoning), value: 86.5}
      - {model: kimi-k3, test: connections, version: extended-940, row: Kimi K3, value: 95.8}
      - {model: muse-spark-1.1, test: connections, version: extended-940, setting: high, row: Muse Spark 1.1 (high reasoning), value: 89.6}
