format: 1
date: 2026-12-25
summary: Records what North published as of 2026-12-25.
sources:
  - url: https://north.example/results.csv
    as_of: 2026-12-25
    sha256: bc947b18dfdb7e5a30dad78571449a16e085e70ae4e6107fa2ced8edf2c059ab
    results:
      - {model: atlas, test: errands, version: "1", setting: high, row: Atlas (high), value: 44.4, stderr: 1.2, cost_usd: 3.50}
      - {model: birch, test: errands, version: "1", row: Birch, value: 39, stderr: 0.8, cost_usd: 0.75}
