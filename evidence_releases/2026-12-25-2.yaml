format: 1
date: 2026-12-25
summary: >-
  Records LiveBench's file of 28 July 2026, in which LiveBench revised some rows and removed others.
sources:
  - url: https://github.com/LiveBench/new-livebench/blob/fdff8ff96e0433fca705cb0e2b8006f4cf256dbf/public/table_2026_06_25.csv
    as_of: 2026-07-28
    sha256: d7d83d7ad7d6d555e7488ff40c4451d71b8460df023ff8a0a9fc5c9fcc9f16e7
    results:
      - model: claude-fable-5
        test: agentic-coding
        version: "2026-06-25"
        setting: max
        served: fallback_on
        row: claude-fable-5-max-effort
        components: {javascript: 68.182, typescript: 53.333, python: 65.0}
        note: "LiveBench's run configuration (anthropic.yml in LiveBench/LiveBench at b0fb577) turns on the fallback to Claude Opus 4.8."
        revision: Changed in what LiveBench published as of 2026-07-28.
      - model: claude-fable-5
        test: livebench
        version: "2026-06-25"
        setting: max
        served: fallback_on
        row: claude-fable-5-max-effort
        components: {theory_of_mind: 84.615, zebra_puzzle: 100.0, spatial: 96.0, logic_with_navigation: 78.0, code_generation: 91.549, code_completion: 80.435, javascript: 68.182, typescript: 53.333, python: 65.0, AMPS_Hard: 99.0, integrals_with_game: 97.0, math_comp: 95.098, olympiad: 92.845, consecutive_events: 91.36, tablejoin: 56.135, tablereformat: 94.118, connections: 99.333, plot_unscrambling: 78.719, typos: 94.0, paraphrase: 77.65, simplify: 72.033, story_generation: 71.7, summarize: 81.7}
        note: "LiveBench's run configuration (anthropic.yml in LiveBench/LiveBench at b0fb577) turns on the fallback to Claude Opus 4.8."
        revision: Changed in what LiveBench published as of 2026-07-28.
      - {model: claude-opus-4.8, test: agentic-coding, version: "2026-06-25", setting: max, row: claude-opus-4-8-max-effort, components: {javascript: 68.182, typescript: 33.333, python: 50.0}}
      - model: claude-opus-4.8
        test: livebench
        version: "2026-06-25"
        setting: max
        row: claude-opus-4-8-max-effort
        components: {theory_of_mind: 80.769, zebra_puzzle: 100.0, spatial: 98.0, logic_with_navigation: 78.0, code_generation: 78.873, code_completion: 84.783, javascript: 68.182, typescript: 33.333, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 89.0, math_comp: 98.039, olympiad: 92.227, consecutive_events: 52.905, tablejoin: 51.077, tablereformat: 94.118, connections: 99.333, plot_unscrambling: 61.645, typos: 78.0, paraphrase: 67.867, simplify: 62.0, story_generation: 80.6, summarize: 77.667}
      - model: claude-opus-5
        test: agentic-coding
        version: "2026-06-25"
        setting: max
        row: claude-opus-5-max-effort
        components: {javascript: 77.273, typescript: 43.333, python: 75.0}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - model: claude-opus-5
        test: livebench
        version: "2026-06-25"
        setting: max
        row: claude-opus-5-max-effort
        components: {theory_of_mind: 78.846, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 86.0, code_generation: 80.282, code_completion: 82.609, javascript: 77.273, typescript: 43.333, python: 75.0, AMPS_Hard: 99.01, integrals_with_game: 97.0, math_comp: 94.118, olympiad: 92.796, consecutive_events: 77.571, tablejoin: 51.962, tablereformat: 94.118, connections: 99.333, plot_unscrambling: 74.731, typos: 92.0, paraphrase: 65.733, simplify: 61.583, story_generation: 61.317, summarize: 66.433}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - model: claude-sonnet-5
        test: agentic-coding
        version: "2026-06-25"
        setting: xhigh
        row: claude-sonnet-5-xhigh-effort
        components: {javascript: 68.182, typescript: 50.0, python: 60.0}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - model: claude-sonnet-5
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: claude-sonnet-5-xhigh-effort
        components: {theory_of_mind: 80.769, zebra_puzzle: 88.0, spatial: 100.0, logic_with_navigation: 86.0, code_generation: 83.099, code_completion: 78.261, javascript: 68.182, typescript: 50.0, python: 60.0, AMPS_Hard: 98.0, integrals_with_game: 88.0, math_comp: 95.098, olympiad: 90.671, consecutive_events: 74.741, tablejoin: 42.442, tablereformat: 98.039, connections: 95.5, plot_unscrambling: 53.411, typos: 76.0, paraphrase: 61.25, simplify: 60.65, story_generation: 62.317, summarize: 71.217}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - model: gemini-3.1-pro
        test: agentic-coding
        version: "2026-06-25"
        setting: high
        row: gemini-3.1-pro-preview-high
        components: {javascript: 59.091, typescript: 23.333, python: 50.0}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - model: gemini-3.1-pro
        test: livebench
        version: "2026-06-25"
        setting: high
        row: gemini-3.1-pro-preview-high
        components: {theory_of_mind: 80.769, zebra_puzzle: 85.25, spatial: 98.0, logic_with_navigation: 72.0, code_generation: 74.648, code_completion: 78.261, javascript: 59.091, typescript: 23.333, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 78.0, math_comp: 96.078, olympiad: 92.102, consecutive_events: 85.239, tablejoin: 52.346, tablereformat: 98.039, connections: 100.0, plot_unscrambling: 74.128, typos: 82.0, paraphrase: 79.867, simplify: 71.05, story_generation: 77.25, summarize: 88.233}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - {model: glm-5.2, test: agentic-coding, version: "2026-06-25", row: glm-5.2, components: {javascript: 63.636, typescript: 36.667, python: 55.0}, revision: Changed in what LiveBench published as of 2026-07-28.}
      - model: glm-5.2
        test: livebench
        version: "2026-06-25"
        row: glm-5.2
        components: {theory_of_mind: 75.0, zebra_puzzle: 65.5, spatial: 94.0, logic_with_navigation: 80.0, code_generation: 78.873, code_completion: 80.435, javascript: 63.636, typescript: 36.667, python: 55.0, AMPS_Hard: 98.0, integrals_with_game: 76.0, math_comp: 96.078, olympiad: 89.047, consecutive_events: 79.276, tablejoin: 45.865, tablereformat: 96.078, connections: 94.0, plot_unscrambling: 60.725, typos: 74.0, paraphrase: 62.25, simplify: 55.667, story_generation: 62.883, summarize: 68.367}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - {model: gpt-5.5, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: gpt-5.5-xhigh, components: {javascript: 63.636, typescript: 43.333, python: 55.0}, revision: Changed in what LiveBench published as of 2026-07-28.}
      - model: gpt-5.5
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: gpt-5.5-xhigh
        components: {theory_of_mind: 84.615, zebra_puzzle: 100.0, spatial: 98.0, logic_with_navigation: 76.0, code_generation: 81.69, code_completion: 82.609, javascript: 63.636, typescript: 43.333, python: 55.0, AMPS_Hard: 97.0, integrals_with_game: 99.0, math_comp: 96.078, olympiad: 91.351, consecutive_events: 88.823, tablejoin: 55.904, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 74.089, typos: 88.0, paraphrase: 71.733, simplify: 66.317, story_generation: 72.55, summarize: 72.317}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - {model: gpt-5.6-luna, test: agentic-coding, version: "2026-06-25", setting: max, row: gpt-5.6-luna-max, components: {javascript: 63.636, typescript: 36.667, python: 45.0}, revision: Changed in what LiveBench published as of 2026-07-28.}
      - model: gpt-5.6-luna
        test: livebench
        version: "2026-06-25"
        setting: max
        row: gpt-5.6-luna-max
        components: {theory_of_mind: 73.077, zebra_puzzle: 93.5, spatial: 96.0, logic_with_navigation: 80.0, code_generation: 78.873, code_completion: 86.957, javascript: 63.636, typescript: 36.667, python: 45.0, AMPS_Hard: 98.0, integrals_with_game: 70.0, math_comp: 92.157, olympiad: 88.646, consecutive_events: 86.504, tablejoin: 47.596, tablereformat: 100.0, connections: 96.5, plot_unscrambling: 51.201, typos: 70.0, paraphrase: 47.817, simplify: 58.667, story_generation: 69.067, summarize: 64.933}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - {model: gpt-5.6-sol, test: agentic-coding, version: "2026-06-25", setting: max, row: gpt-5.6-sol-max, components: {javascript: 63.636, typescript: 50.0, python: 55.0}, revision: Changed in what LiveBench published as of 2026-07-28.}
      - model: gpt-5.6-sol
        test: livebench
        version: "2026-06-25"
        setting: max
        row: gpt-5.6-sol-max
        components: {theory_of_mind: 84.615, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 82.0, code_generation: 83.099, code_completion: 84.783, javascript: 63.636, typescript: 50.0, python: 55.0, AMPS_Hard: 98.0, integrals_with_game: 100.0, math_comp: 95.098, olympiad: 91.693, consecutive_events: 90.214, tablejoin: 49.308, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 79.051, typos: 84.0, paraphrase: 71.517, simplify: 70.517, story_generation: 75.917, summarize: 69.433}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - {model: gpt-5.6-terra, test: agentic-coding, version: "2026-06-25", setting: max, row: gpt-5.6-terra-max, components: {javascript: 68.182, typescript: 46.667, python: 50.0}, revision: Changed in what LiveBench published as of 2026-07-28.}
      - model: gpt-5.6-terra
        test: livebench
        version: "2026-06-25"
        setting: max
        row: gpt-5.6-terra-max
        components: {theory_of_mind: 86.538, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 76.0, code_generation: 76.056, code_completion: 80.435, javascript: 68.182, typescript: 46.667, python: 50.0, AMPS_Hard: 98.0, integrals_with_game: 95.0, math_comp: 95.098, olympiad: 91.535, consecutive_events: 87.67, tablejoin: 50.25, tablereformat: 100.0, connections: 93.0, plot_unscrambling: 69.678, typos: 86.0, paraphrase: 57.033, simplify: 61.433, story_generation: 66.833, summarize: 73.167}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - {model: grok-4.5, test: agentic-coding, version: "2026-06-25", row: grok-4.5, components: {javascript: 72.727, typescript: 36.667, python: 60.0}, revision: Changed in what LiveBench published as of 2026-07-28.}
      - model: grok-4.5
        test: livebench
        version: "2026-06-25"
        row: grok-4.5
        components: {theory_of_mind: 82.692, zebra_puzzle: 94.0, spatial: 100.0, logic_with_navigation: 72.0, code_generation: 67.606, code_completion: 69.565, javascript: 72.727, typescript: 36.667, python: 60.0, AMPS_Hard: 99.0, integrals_with_game: 78.0, math_comp: 97.059, olympiad: 89.239, consecutive_events: 75.536, tablejoin: 43.577, tablereformat: 100.0, connections: 98.0, plot_unscrambling: 66.386, typos: 84.0, paraphrase: 69.217, simplify: 70.167, story_generation: 73.583, summarize: 73.15}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - {model: inkling, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: inkling-xhigh, components: {javascript: 68.182, typescript: 30.0, python: 50.0}, revision: Changed in what LiveBench published as of 2026-07-28.}
      - model: inkling
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: inkling-xhigh
        components: {theory_of_mind: 65.385, zebra_puzzle: 88.0, spatial: 94.0, logic_with_navigation: 66.0, code_generation: 74.648, code_completion: 67.391, javascript: 68.182, typescript: 30.0, python: 50.0, AMPS_Hard: 99.0, integrals_with_game: 72.0, math_comp: 97.059, olympiad: 85.4, consecutive_events: 69.853, tablejoin: 48.481, tablereformat: 100.0, connections: 91.167, plot_unscrambling: 53.209, typos: 76.0, paraphrase: 70.85, simplify: 60.5, story_generation: 74.183, summarize: 74.85}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - {model: kimi-k3, test: agentic-coding, version: "2026-06-25", row: kimi-k3, components: {javascript: 68.182, typescript: 53.333, python: 65.0}, revision: Changed in what LiveBench published as of 2026-07-28.}
      - model: kimi-k3
        test: livebench
        version: "2026-06-25"
        row: kimi-k3
        components: {theory_of_mind: 82.692, zebra_puzzle: 100.0, spatial: 100.0, logic_with_navigation: 80.0, code_generation: 80.282, code_completion: 82.609, javascript: 68.182, typescript: 53.333, python: 65.0, AMPS_Hard: 97.0, integrals_with_game: 54.0, math_comp: 95.098, olympiad: 91.649, consecutive_events: 89.758, tablejoin: 48.404, tablereformat: 98.039, connections: 100.0, plot_unscrambling: 72.584, typos: 84.0, paraphrase: 74.367, simplify: 66.367, story_generation: 75.367, summarize: 69.35}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - model: muse-spark-1.1
        test: agentic-coding
        version: "2026-06-25"
        setting: xhigh
        row: muse-spark-1.1-xhigh
        components: {javascript: 77.273, typescript: 43.333, python: 55.0}
        revision: Changed in what LiveBench published as of 2026-07-28.
      - model: muse-spark-1.1
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: muse-spark-1.1-xhigh
        components: {theory_of_mind: 76.923, zebra_puzzle: 96.0, spatial: 100.0, logic_with_navigation: 78.0, code_generation: 76.056, code_completion: 78.261, javascript: 77.273, typescript: 43.333, python: 55.0, AMPS_Hard: 82.0, integrals_with_game: 83.0, math_comp: 96.078, olympiad: 87.501, consecutive_events: 71.086, tablejoin: 46.558, tablereformat: 100.0, connections: 98.0, plot_unscrambling: 63.026, typos: 62.0, paraphrase: 69.4, simplify: 65.7, story_generation: 69.15, summarize: 74.3}
        revision: Changed in what LiveBench published as of 2026-07-28.
withdrawals:
  - {model: claude-fable-5, test: agentic-coding, version: "2026-06-25", setting: xhigh, served: fallback_on, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: claude-fable-5, test: livebench, version: "2026-06-25", setting: xhigh, served: fallback_on, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: claude-opus-4.8, test: agentic-coding, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: claude-opus-4.8, test: livebench, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: claude-opus-5, test: agentic-coding, version: "2026-06-25", setting: high, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: claude-opus-5, test: agentic-coding, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: claude-opus-5, test: livebench, version: "2026-06-25", setting: high, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: claude-opus-5, test: livebench, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.5, test: agentic-coding, version: "2026-06-25", reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.5, test: agentic-coding, version: "2026-06-25", setting: high, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.5, test: livebench, version: "2026-06-25", reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.5, test: livebench, version: "2026-06-25", setting: high, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.6-luna, test: agentic-coding, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.6-luna, test: livebench, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.6-sol, test: agentic-coding, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.6-sol, test: livebench, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.6-terra, test: agentic-coding, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: gpt-5.6-terra, test: livebench, version: "2026-06-25", setting: xhigh, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: muse-spark-1.1, test: agentic-coding, version: "2026-06-25", setting: high, reason: No longer in what LiveBench published as of 2026-07-28.}
  - {model: muse-spark-1.1, test: livebench, version: "2026-06-25", setting: high, reason: No longer in what LiveBench published as of 2026-07-28.}
