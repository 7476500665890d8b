format: 1
date: 2026-03-03
summary: North names a setting for two more rows.
sources:
  - url: "https://north.example/results.csv"
    as_of: 2026-03-03
    results:
      - {model: atlas-2, test: errands, version: "1", setting: low, value: 25}
      - {model: comet-3, test: puzzles, version: "1", setting: high, value: 75}
