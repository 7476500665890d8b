format: 1
date: 2026-03-02
summary: Three models enter.
methodology: "1.0"
models:
  - {id: atlas-2, name: Atlas 2, settings: [low, high], own_setting: low, own_setting_url: "https://labs.example/atlas-2"}
  - {id: beacon-1, name: Beacon 1, settings: [none, thinking]}
  - {id: comet-3, name: Comet 3, settings: [low, high]}
sources:
  - url: "https://north.example/results.csv"
    as_of: 2026-03-02
    results:
      - {model: atlas-2, test: coding, version: "1", value: 80}
      - {model: atlas-2, test: puzzles, version: "1", value: 70}
      - {model: beacon-1, test: coding, version: "1", setting: none, value: 40}
      - {model: beacon-1, test: coding, version: "1", setting: thinking, value: 60}
      - {model: beacon-1, test: puzzles, version: "1", setting: thinking, value: 50}
      - {model: comet-3, test: coding, version: "1", value: 90}
  - url: "https://south.example/results.csv"
    as_of: 2026-03-02
    results:
      - {model: atlas-2, test: essays, version: "1", value: 60}
      - {model: beacon-1, test: essays, version: "1", value: 55}
      - {model: comet-3, test: essays, version: "1", value: 45}
  - url: "https://west.example/results.csv"
    as_of: 2026-03-02
    results:
      - {model: atlas-2, test: chess, version: "1", value: 35}
