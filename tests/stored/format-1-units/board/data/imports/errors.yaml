format: 1
fetch: ["board:results/errors.csv"]
reads: csv
label: Model
no_value: {Songs: "-1"}
tests:
  calls: {version: "1", value: Calls, interval: Calls CI, shown: [Licence, Price]}
  talks: {version: "1", value: Talks, interval: [Talks low, Talks high]}
  songs: {version: "1", value: Songs}
new_rows: {enter: true, provider: Maker, released: Released, link: Page, settings: false}
unread: [Notes]
labels:
  Atlas 2: {model: atlas-2}
  Beacon 1: {model: beacon-1}
