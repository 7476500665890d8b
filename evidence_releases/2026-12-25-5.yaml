format: 1
date: 2026-12-25
summary: >-
  Adds the reference agents. Each is a seeded simulation with a made-up name, and nothing was executed. They show how
  the figures answer to an agent's character, and never share a rank with a real agent.
runs:
  - {suite: work-samples, agent: "Reference — Anvil", log: runs/work-samples/reference-anvil--cce1ff2e8ec6.jsonl, note: "Steady, at a middling cost."}
  - {suite: work-samples, agent: "Reference — Bellows", log: runs/work-samples/reference-bellows--c3cbbb3fbf4a.jsonl, note: "Hardly ever wrong, and spends nearly all that it may."}
  - {suite: work-samples, agent: "Reference — Chisel", log: runs/work-samples/reference-chisel--390dfdbcc7d4.jsonl, note: "Steady and thrifty, on the tasks that it knows."}
  - {suite: work-samples, agent: "Reference — Dowel", log: runs/work-samples/reference-dowel--86cd0a00d469.jsonl, note: "Knows fewer tasks, never slips, and costs little."}
  - {suite: work-samples, agent: "Reference — Emery", log: runs/work-samples/reference-emery--062ee8fdb329.jsonl, note: "Can do every task, but not every time."}
  - {suite: work-samples, agent: "Reference — Ferrule", log: runs/work-samples/reference-ferrule--5b8b8e469f52.jsonl, note: "Passes about as often as Emery, and always the same tasks."}
  - {suite: work-samples, agent: "Reference — Gimlet", log: runs/work-samples/reference-gimlet--e64f4bf1ffd3.jsonl, note: "A cheap toss of a coin."}
  - {suite: work-samples, agent: "Reference — Hasp", log: runs/work-samples/reference-hasp--0cb8ad83f76f.jsonl, note: "Reliably wrong: full agreement, and never a pass."}
  - {suite: work-samples, agent: "Reference — Ingot", log: runs/work-samples/reference-ingot--bca486ad1c4c.jsonl, note: "Able, and mostly over its budget."}
  - {suite: work-samples, agent: "Reference — Jig", log: runs/work-samples/reference-jig--a655422c8098.jsonl, note: "Few tokens, and slow."}
  - {suite: work-samples, agent: "Reference — Kiln", log: runs/work-samples/reference-kiln--7048a49379bd.jsonl, note: "Quick, and many tokens."}
  - {suite: work-samples, agent: "Reference — Lathe", log: runs/work-samples/reference-lathe--b2b677715a23.jsonl, note: "Good on every axis."}
  - {suite: work-samples, agent: "Reference — Mallet", log: runs/work-samples/reference-mallet--6c1789d92fef.jsonl, note: "Weak, flaky and dear."}
  - {suite: work-samples, agent: "Reference — Nib", log: runs/work-samples/reference-nib--bf4460b7327e.jsonl, note: "Does a few tasks for next to nothing."}
  - {suite: work-samples, agent: "Reference — Oakum", log: runs/work-samples/reference-oakum--b0bbb0c64862.jsonl, note: "Middling on every axis."}
  - {suite: work-samples, agent: "Reference — Plumb", log: runs/work-samples/reference-plumb--dab938785e47.jsonl, note: "Broad, somewhat flaky and somewhat dear."}
  - {suite: work-samples, agent: "Reference — Quoin", log: runs/work-samples/reference-quoin--76aa699c2f03.jsonl, note: "Only ever guesses."}
  - {suite: work-samples, agent: "Reference — Rasp", log: runs/work-samples/reference-rasp--3c6131c2f34b.jsonl, note: "Some trials have no count of tokens."}
  - {suite: work-samples, agent: "Reference — Spindle", log: runs/work-samples/reference-spindle--8035b22f1008.jsonl, note: "A few tasks have too few trials."}
  - {suite: work-samples, agent: "Reference — Trowel", log: runs/work-samples/reference-trowel--e748f606aa8b.jsonl, note: "Too few trials for a figure."}
