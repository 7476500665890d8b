format: 1
date: 2026-12-25
summary: "Enters a run on `chores`."
runs:
  - {suite: chores, agent: recorded-agent, log: runs/chores/recorded-agent.jsonl, url: https://lab.example/run.jsonl}
  - {suite: chores, agent: certified-agent, log: runs/chores/certified-agent.jsonl, certificate: runs/chores/certified-agent.certificate.json}
