format: 1
date: '2026-01-01'
summary: New results.
methodology: '1.0'
models:
- id: atlas
  name: Atlas
  provider: Example Labs
  released: '2025-06-01'
  settings: [low, high]
- {id: birch, name: Birch, provider: Example Labs, released: '2025-06-01'}
- {id: comet, name: Comet, provider: Example Labs, released: '2025-06-01'}
- {id: delta, name: Delta, provider: Example Labs, released: '2025-06-01'}
sources:
- url: https://north.example/results.csv
  as_of: '2026-01-01'
  results:
  - {model: atlas, test: terminal, version: '1', value: '61.5', setting: high}
  - {model: atlas, test: coding, version: '1', value: '61.5', setting: high}
  - {model: birch, test: terminal, version: '1', value: '48'}
  - {model: birch, test: coding, version: '1', value: '48'}
  - {model: comet, test: terminal, version: '1', value: '70'}
  - {model: comet, test: coding, version: '1', value: '70'}
  - {model: delta, test: terminal, version: '1', value: '55'}
  - {model: delta, test: coding, version: '1', value: '55'}
- url: https://code.example/south/results.csv
  as_of: '2026-01-01'
  results:
  - {model: atlas, test: puzzles, version: '1', value: '61.5', setting: high}
  - {model: atlas, test: facts, version: '1', value: '61.5', setting: high}
  - {model: atlas, test: vision, version: '1', value: '61.5', setting: high}
  - {model: atlas, test: essays, version: '1', value: '61.5', setting: high}
  - {model: birch, test: puzzles, version: '1', value: '48'}
  - {model: birch, test: facts, version: '1', value: '48'}
  - {model: birch, test: vision, version: '1', value: '48'}
  - {model: birch, test: essays, version: '1', value: '48'}
  - {model: comet, test: puzzles, version: '1', value: '70'}
  - {model: comet, test: facts, version: '1', value: '70'}
  - {model: comet, test: essays, version: '1', value: '70'}
  - {model: delta, test: puzzles, version: '1', value: '55'}
  - {model: delta, test: facts, version: '1', value: '55'}
  - {model: delta, test: vision, version: '1', value: '55'}
  - {model: delta, test: essays, version: '1', value: '55'}
