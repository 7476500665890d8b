format: 1
fetch: ["board:results/arena.csv"]
reads: csv
models_as_columns: [Test]
label: "@column"
decimal: comma
tests:
  rating: {version: "1", value: Rating}
  lag: {version: "1", value: Lag}
labels:
  Atlas 2: {model: atlas-2}
  Beacon 1: {model: beacon-1}
