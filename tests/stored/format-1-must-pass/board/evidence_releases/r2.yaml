format: 1
date: 2026-12-31
summary: "Enters a run on `support`."
runs:
  - {suite: support, agent: old, log: runs/support/old--d6d13014ef18.jsonl, url: https://lab.example/old.csv}
