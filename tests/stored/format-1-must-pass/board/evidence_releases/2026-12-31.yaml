# A draft: it can be edited until `proofboard release` seals it.
format: 1
date: 2026-12-31
summary: The board opens.
methodology: "1.0"
