format: 1
date: 2026-03-04
summary: Records what North published as of 2026-03-04.
sources:
  - url: "board:results/arena.csv"
    as_of: 2026-03-04
    sha256: "90459a343de07265cc5cb93d2c8189d77bbe854d6be5ba795ba2eb8a00e05241"
    results:
      - {model: atlas-2, test: lag, version: "1", row: Atlas 2, value: -0.25}
      - {model: atlas-2, test: rating, version: "1", row: Atlas 2, value: 1250}
      - {model: beacon-1, test: lag, version: "1", row: Beacon 1, value: 1.5}
      - {model: beacon-1, test: rating, version: "1", row: Beacon 1, value: 1312}
