format: 1
date: '2026-01-02'
summary: New results.
withdrawals:
- {model: comet, test: essays, version: '1', reason: Removed.}
holds:
- {model: delta, reason: Under review., ruled_by: Editors, date: '2026-01-01'}
sources:
- url: https://north.example/results.csv
  as_of: '2026-01-02'
  results:
  - {model: birch, test: coding, version: '1', value: '52.25', revision: The evaluator reran it.}
