format: 1
date: 2026-03-02
summary: Three models enter.
methodology: "1.0"
models:
  - {id: atlas-2, name: Atlas 2, provider: Example Labs, released: 2026-01-10, url: "https://labs.example/atlas-2"}
  - {id: beacon-1, name: Beacon 1}
  - {id: comet-3, name: Comet 3, provider: Example Labs}
