format: 1
fetch: [https://north.example/results.csv]
reads: csv
label: model
tests:
  errands: {version: "1", value: score, stderr: se, cost_usd: cost}
labels:
  Atlas (high): {model: atlas, setting: high}
  Birch: {model: birch}
ignored: [Ember]
