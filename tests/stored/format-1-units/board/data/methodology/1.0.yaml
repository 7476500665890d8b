format: 1
version: "1.0"
score_name: Word error rate
own_unit: true
value_decimals: 3
evaluators:
  north: {name: North, publishes_at: ["board:results"]}
parts:
  speech: {name: Speech, weight: 1}
tests:
  calls: {name: Calls, version: "1", evaluator: north, part: speech, scale: {worst: 100, best: 0}, decimals: 1}
  talks: {name: Talks, version: "1", evaluator: north, part: speech, scale: {worst: 100, best: 0}, decimals: 2}
  songs: {name: Songs, version: "1", evaluator: north, part: speech, scale: {worst: 100, best: 0}}
  rating: {name: Rating, version: "1", evaluator: north, better: higher, decimals: 0}
  lag: {name: Lag, version: "1", evaluator: north, better: lower, decimals: 1}
side_boards:
  liked: {name: Liked, tests: [rating]}
  quick: {name: Quick, tests: [lag]}
