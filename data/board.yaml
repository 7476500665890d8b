format: 1
title: Proofboard
description: An AI leaderboard made only of evaluators' published results, recomputed in your browser.
superseded:
  livebench:
    version: "2026-06-25"
    by: https://livebench.ai/
  agentic-coding:
    version: "2026-06-25"
    by: https://livebench.ai/
    note: These tasks come from the earlier LiveBench.
  weirdml:
    version: "2"
    by: https://htihle.github.io/weirdml.html
  connections:
    version: extended-940
    by: https://github.com/lechmazur/nyt-connections
    note: >-
      The values use the earlier scoring. The evaluator has since changed it under the same name,
      so the two cannot be compared.
