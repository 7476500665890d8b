# Nothing in this file can move a figure.
format: 1
title: Support agents
# description: One sentence on what the board measures.
# url: https://board.example/                # where the site is published
# repository: https://code.example/board     # where this folder is kept, so readers can propose revisions
# logo: data/logo.svg                        # PNG, JPEG, WebP or SVG. `logo_dark` is for dark pages
# icon: data/icon.png                        # on the browser's tab, if the logo does not suit
# accent: "#0b7a55"                          # in quotes. `accent_dark` is for dark pages
# links:
#   paper: https://papers.example/1234
#   code: https://code.example/benchmark
#   data: https://data.example/benchmark
# citation: |
#   @misc{benchmark, title = {The Benchmark}, author = {Its Authors}, year = {2026}}
