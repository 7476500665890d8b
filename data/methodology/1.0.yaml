format: 1
version: "1.0"
score_name: AGI Score

evaluators:
  livebench:
    name: LiveBench
    publishes_at:
      - https://livebench.ai/
      - https://github.com/LiveBench/new-livebench
      - https://raw.githubusercontent.com/LiveBench/new-livebench
  weirdml:
    name: WeirdML
    publishes_at:
      - https://htihle.github.io/weirdml.html
      - https://github.com/htihle/htihle.github.io
      - https://raw.githubusercontent.com/htihle/htihle.github.io
  bullshitbench:
    name: BullshitBench
    publishes_at:
      - https://petergpt.github.io/bullshit-benchmark/
      - https://github.com/petergpt/bullshit-benchmark
      - https://raw.githubusercontent.com/petergpt/bullshit-benchmark
  zerobench:
    name: ZeroBench
    publishes_at:
      - https://zerobench.github.io/
      - https://github.com/zerobench/zerobench.github.io
      - https://raw.githubusercontent.com/zerobench/zerobench.github.io
  lech-mazur:
    name: Lech Mazur
    publishes_at:
      - https://github.com/lechmazur/nyt-connections
      - https://raw.githubusercontent.com/lechmazur/nyt-connections
  sierra:
    name: Sierra
    publishes_at:
      - https://taubench.com/
      - https://github.com/sierra-research/tau2-bench
      - https://raw.githubusercontent.com/sierra-research/tau2-bench

parts:
  agency: {name: Agency, weight: 30}
  reasoning: {name: Reasoning, weight: 25}
  knowledge: {name: Knowledge, weight: 15}
  visual: {name: Visual, weight: 15}
  language: {name: Language, weight: 15, tab: false}

tests:
  agentic-coding:
    name: LiveBench Agentic Coding
    version: "2026-06-25"
    evaluator: livebench
    part: agency
    url: https://livebench.ai/
    caveat: These three tasks count twice, since they are also one of the seven groups in LiveBench's global average.
    components:
      Agentic Coding: [javascript, typescript, python]
  weirdml:
    name: WeirdML
    version: "2"
    evaluator: weirdml
    part: agency
    unit: fraction
    url: https://htihle.github.io/weirdml.html
  livebench:
    name: LiveBench
    version: "2026-06-25"
    evaluator: livebench
    part: reasoning
    url: https://livebench.ai/
    caveat: >-
      This is the global average, so it measures more than reasoning: coding, mathematics, data analysis,
      language and following instructions are all in it.
    components:
      Reasoning: [theory_of_mind, zebra_puzzle, spatial, logic_with_navigation]
      Coding: [code_generation, code_completion]
      Agentic Coding: [javascript, typescript, python]
      Mathematics: [AMPS_Hard, integrals_with_game, math_comp, olympiad]
      Data Analysis: [consecutive_events, tablejoin, tablereformat]
      Language: [connections, plot_unscrambling, typos]
      IF: [paraphrase, simplify, story_generation, summarize]
  bullshitbench:
    name: BullshitBench
    version: "2"
    evaluator: bullshitbench
    part: knowledge
    unit: fraction
    url: https://petergpt.github.io/bullshit-benchmark/
    caveat: >-
      It measures how often a model pushes back on a false premise, which only stands in for knowledge.
      Other models do the judging, and declining to answer lowers the result.
  zerobench:
    name: ZeroBench
    version: main
    evaluator: zerobench
    part: visual
    url: https://zerobench.github.io/
    caveat: The value is pass@5 on the main questions, from ZeroBench's own runs only.
  connections:
    name: Extended NYT Connections
    version: extended-940
    evaluator: lech-mazur
    part: language
    url: https://github.com/lechmazur/nyt-connections
    caveat: A puzzle that the model refuses, or that its provider blocks, scores nothing.
  tau-banking:
    name: τ-bench Banking
    version: "1.0.1"
    evaluator: sierra
    url: https://taubench.com/
    caveat: >-
      The value is pass^1 in Sierra's own runs with all retrieval tools. It holds this place until result
      files for AutomationBench and Terminal-Bench Science can be imported.

side_boards:
  agents: {name: Agents, tests: [agentic-coding, tau-banking]}

presets:
  builder: {name: Builder, weights: {agency: 60, reasoning: 25, knowledge: 5, visual: 5, language: 5}}
  researcher: {name: Researcher, weights: {agency: 10, reasoning: 45, knowledge: 30, visual: 10, language: 5}}
  equal: {name: Equal, weights: {agency: 20, reasoning: 20, knowledge: 20, visual: 20, language: 20}}
