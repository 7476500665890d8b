format: 1
id: terminal-bench-2
name: Terminal-Bench 2
version: "2025-09-24"
description: >-
  The tasks in the Terminal-Bench team's experiments of September 2025, each a job to be done in a terminal. The tasks
  and the trials are theirs. The budget is this board's choice, and the agents did not run under it. The version is the
  date of their file.
budget: {tokens: 100000, seconds: 3600}
tasks:
  - {id: adaptive-rejection-sampler}
  - {id: bn-fit-modify}
  - {id: break-filter-js-from-html}
  - {id: build-cython-ext}
  - {id: build-initramfs-qemu}
  - {id: build-pmars}
  - {id: build-pov-ray}
  - {id: cancel-async-tasks}
  - {id: chess-best-move}
  - {id: circuit-fibsqrt}
  - {id: cobol-modernization}
  - {id: code-from-image}
  - {id: configure-git-webserver}
  - {id: constraints-scheduling}
  - {id: count-dataset-tokens}
  - {id: crack-7z-hash}
  - {id: db-wal-recovery}
  - {id: distribution-search}
  - {id: dna-assembly}
  - {id: dna-insert}
  - {id: extract-elf}
  - {id: feal-differential-cryptanalysis}
  - {id: feal-linear-cryptanalysis}
  - {id: filter-js-from-html}
  - {id: financial-document-processor}
  - {id: fix-code-vulnerability}
  - {id: fix-git}
  - {id: fix-ocaml-gc}
  - {id: form-filling}
  - {id: git-leak-recovery}
  - {id: gpt2-codegolf}
  - {id: hf-model-inference}
  - {id: install-klee-minimal}
  - {id: install-windows-3.11}
  - {id: large-scale-text-editing}
  - {id: largest-eigenval}
  - {id: log-summary-date-ranges}
  - {id: make-doom-for-mips}
  - {id: make-mips-interpreter}
  - {id: merge-diff-arc-agi-task}
  - {id: model-extraction-relu-logits}
  - {id: mteb-leaderboard}
  - {id: mteb-retrieve}
  - {id: nginx-request-logging}
  - {id: openssl-selfsigned-cert}
  - {id: password-recovery}
  - {id: path-tracing}
  - {id: path-tracing-reverse}
  - {id: polyglot-c-py}
  - {id: polyglot-rust-c}
  - {id: port-compressor}
  - {id: prove-plus-comm}
  - {id: pypi-server}
  - {id: pytorch-model-cli}
  - {id: pytorch-model-recovery}
  - {id: qemu-alpine-ssh}
  - {id: qemu-startup}
  - {id: regex-log}
  - {id: reshard-c4-data}
  - {id: reverse-engineering}
  - {id: run-pdp11-code}
  - {id: sanitize-git-repo}
  - {id: schemelike-metacircular-eval}
  - {id: sparql-university}
  - {id: sqlite-db-truncate}
  - {id: sqlite-with-gcov}
  - {id: torch-tensor-parallelism}
  - {id: train-fasttext}
  - {id: tune-mjcf}
  - {id: video-processing}
  - {id: vulnerable-secret}
  - {id: wasm-pipeline}
  - {id: winning-avg-corewars}
  - {id: write-compressor}
