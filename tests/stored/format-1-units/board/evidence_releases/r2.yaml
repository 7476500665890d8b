format: 1
date: 2026-03-03
summary: Records what North published as of 2026-03-03.
sources:
  - url: "board:results/errors.csv"
    as_of: 2026-03-03
    sha256: ef32e89df8081774e60c899b885f685442f6e7d2af7508002a016ad82bd8da54
    results:
      - {model: atlas-2, test: calls, version: "1", row: Atlas 2, line: 2, value: 4.1, interval: {minus: 0.3, plus: 0.4}, shown: {Licence: Open, Price: "$3.50"}}
      - {model: atlas-2, test: songs, version: "1", row: Atlas 2, line: 2, value: 9}
      - {model: atlas-2, test: talks, version: "1", row: Atlas 2, line: 2, value: 5.25, interval: {low: 5.00, high: 5.50}}
      - {model: beacon-1, test: calls, version: "1", row: Beacon 1, line: 3, value: 6.0, interval: {minus: 0.5, plus: 0.5}, shown: {Licence: Closed}}
      - {model: beacon-1, test: songs, version: "1", row: Beacon 1, line: 3}
      - {model: beacon-1, test: talks, version: "1", row: Beacon 1, line: 3, value: 7.11, interval: {low: 6.80, high: 7.40}}
