# This board ranks agents, by the suites in data/suites/. It scores no model, so it has no test.
format: 1
version: "1.0"
score_name: Score
