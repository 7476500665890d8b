format: 1
version: "1.0"
score_name: Effort Score
evaluators:
  north:
    name: North
    publishes_at: ["https://north.example"]
    runs_at: {setting: highest, url: "https://north.example/method"}
  south:
    name: South
    publishes_at: ["https://south.example"]
    runs_at: {setting: default, url: "https://south.example/method"}
  west: {name: West, publishes_at: ["https://west.example"]}
parts:
  skill: {name: Skill, weight: 1}
tests:
  coding: {name: Coding, version: "1", evaluator: north, part: skill}
  puzzles: {name: Puzzles, version: "1", evaluator: north, part: skill}
  essays: {name: Essays, version: "1", evaluator: south, part: skill}
  errands: {name: Errands, version: "1", evaluator: north}
  chess: {name: Chess, version: "1", evaluator: west}
side_boards:
  agents: {name: Agents, tests: [errands]}
  games: {name: Games, tests: [chess]}
