format: 1
date: 2026-12-25
summary: >-
  Records ZeroBench's page of 14 August 2026, which regrades earlier runs, WeirdML's file of 17 August,
  Sierra's τ-bench Banking files of 18 August, LiveBench's file of 22 August and BullshitBench's of 29
  September. Lech Mazur's page of 17 July is still the newest on record.
models:
  - {id: grok-4.6, name: Grok 4.6, provider: xAI, released: 2026-08-12, settings: [minimal, high, xhigh, max]}
  - {id: muse-spark-1.2, name: Muse Spark 1.2, provider: Meta, released: 2026-08-05, settings: [minimal, xhigh]}
sources:
  - url: https://github.com/LiveBench/new-livebench/blob/5b4fdee06377576868759337d29b05dec4eed3e9/public/table_2026_06_25.csv
    as_of: 2026-08-22
    sha256: "40f3b7f4cac530f4358187a399090a1c320e65eac3e0175d3c15a8db523354e8"
    results:
      - {model: grok-4.6, test: agentic-coding, version: "2026-06-25", row: grok-4.6, components: {javascript: 72.727, typescript: 43.333, python: 55.0}}
      - model: grok-4.6
        test: livebench
        version: "2026-06-25"
        row: grok-4.6
        components: {theory_of_mind: 86.538, zebra_puzzle: 95.5, spatial: 98.0, logic_with_navigation: 82.0, code_generation: 77.465, code_completion: 76.087, javascript: 72.727, typescript: 43.333, python: 55.0, AMPS_Hard: 97.0, integrals_with_game: 85.0, math_comp: 97.059, olympiad: 91.213, consecutive_events: 78.148, tablejoin: 43.423, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 67.091, typos: 84.0, paraphrase: 71.783, simplify: 69.333, story_generation: 78.267, summarize: 68.083}
      - {model: muse-spark-1.2, test: agentic-coding, version: "2026-06-25", setting: xhigh, row: muse-spark-1.2-xhigh, components: {javascript: 72.727, typescript: 50.0, python: 50.0}}
      - model: muse-spark-1.2
        test: livebench
        version: "2026-06-25"
        setting: xhigh
        row: muse-spark-1.2-xhigh
        components: {theory_of_mind: 80.769, zebra_puzzle: 95.25, spatial: 96.0, logic_with_navigation: 88.0, code_generation: 74.648, code_completion: 80.435, javascript: 72.727, typescript: 50.0, python: 50.0, AMPS_Hard: 89.0, integrals_with_game: 91.0, math_comp: 97.059, olympiad: 87.755, consecutive_events: 82.548, tablejoin: 46.827, tablereformat: 100.0, connections: 100.0, plot_unscrambling: 61.724, typos: 74.0, paraphrase: 74.3, simplify: 68.733, story_generation: 73.65, summarize: 80.617}
  - url: https://github.com/htihle/htihle.github.io/blob/b16693edcb0e0f46eb6b4a163e1723f8e2a0d0c1/data/weirdml_data.csv
    as_of: 2026-08-17
    sha256: "7d38a69165f23bf17f9f32b058b688deeb0dc8afe04062ebc3980a08e17e24d3"
    results:
      - model: claude-fable-5
        test: weirdml
        version: "2"
        setting: high
        row: claude-fable-5 (high)
        value: 0.8784905882352941
        stderr: 0.0082289280598065
        cost_usd: 3.1068966666666658
        revision: Changed in what WeirdML published as of 2026-08-17.
      - {model: claude-fable-5, test: weirdml, version: "2", setting: max, row: claude-fable-5 (max), value: 0.91945, stderr: 0.0024186536765080325, cost_usd: 8.424409705882352}
      - model: claude-opus-4.6
        test: weirdml
        version: "2"
        setting: high
        row: claude-opus-4.6 (high)
        value: 0.7794985294117647
        stderr: 0.023465628049314673
        cost_usd: 5.7793705882352935
        revision: Changed in what WeirdML published as of 2026-08-17.
      - model: claude-opus-4.7
        test: weirdml
        version: "2"
        setting: high
        row: claude-opus-4.7 (high)
        value: 0.7643627450980393
        stderr: 0.017860295681347223
        cost_usd: 1.8207113690476193
        revision: Changed in what WeirdML published as of 2026-08-17.
      - {model: claude-opus-4.7, test: weirdml, version: "2", setting: none, row: claude-opus-4.7 (no thinking), value: 0.76396, stderr: 0.017246892139005817, cost_usd: 0.689518, revision: Changed in what WeirdML published as of 2026-08-17.}
      - model: claude-opus-4.8
        test: weirdml
        version: "2"
        setting: none
        row: claude-opus-4.8 (no thinking)
        value: 0.704502614379085
        stderr: 0.013620999100200573
        cost_usd: 0.47520009900990084
        revision: Changed in what WeirdML published as of 2026-08-17.
      - model: claude-opus-4.8
        test: weirdml
        version: "2"
        setting: xhigh
        row: claude-opus-4.8 (xhigh)
        value: 0.8288975490196079
        stderr: 0.009958824837467326
        cost_usd: 2.3498122772277226
        revision: Changed in what WeirdML published as of 2026-08-17.
      - {model: claude-opus-5, test: weirdml, version: "2", setting: high, row: claude-opus-5 (high), value: 0.9159211764705882, stderr: 0.0017927171677920716, cost_usd: 2.1933491176470588}
      - {model: claude-opus-5, test: weirdml, version: "2", setting: max, row: claude-opus-5 (max), value: 0.9178490196078432, stderr: 0.003098361045836742, cost_usd: 4.7419545588235295}
      - {model: claude-opus-5, test: weirdml, version: "2", setting: none, row: claude-opus-5 (no thinking), value: 0.8633890196078431, stderr: 0.01453204125517409, cost_usd: 1.4195721176470586}
      - model: claude-sonnet-5
        test: weirdml
        version: "2"
        setting: high
        row: claude-sonnet-5 (high)
        value: 0.6878245098039216
        stderr: 0.017696329549524787
        cost_usd: 0.8954632941176472
        revision: Changed in what WeirdML published as of 2026-08-17.
      - model: deepseek-v4-pro
        test: weirdml
        version: "2"
        setting: high
        row: deepseek-v4-pro (high)
        value: 0.4652880718954248
        stderr: 0.010879277129526622
        cost_usd: 0.0324860753164557
        revision: Changed in what WeirdML published as of 2026-08-17.
      - model: deepseek-v4-pro
        test: weirdml
        version: "2"
        setting: max
        row: deepseek-v4-pro (max)
        value: 0.4890258823529412
        stderr: 0.017538854527333746
        cost_usd: 0.08507511291666665
        revision: Changed in what WeirdML published as of 2026-08-17.
      - model: gemini-3.1-pro
        test: weirdml
        version: "2"
        setting: high
        row: gemini-3.1-pro-preview (high)
        value: 0.7207256535947713
        stderr: 0.017632957273620634
        cost_usd: 1.3601870235294122
        revision: Changed in what WeirdML published as of 2026-08-17.
      - {model: gemini-3.5-flash-lite, test: weirdml, version: "2", setting: high, row: gemini-3.5-flash-lite (high), value: 0.3899938422035481, stderr: 0.017156164116084945, cost_usd: 0.046755675578947366}
      - {model: gemini-3.6-flash, test: weirdml, version: "2", setting: high, row: gemini-3.6-flash (high), value: 0.5609709150326797, stderr: 0.027228615189695254, cost_usd: 0.6227120676470588}
      - {model: gpt-5.2, test: weirdml, version: "2", setting: medium, row: gpt-5.2 (medium), value: 0.6343846405228757, stderr: 0.01438769820982512, cost_usd: 0.4159760980392157, revision: Changed in what WeirdML published as of 2026-08-17.}
      - {model: gpt-5.4, test: weirdml, version: "2", setting: xhigh, row: gpt-5.4 (xhigh), value: 0.7770205882352941, stderr: 0.015646383228370683, cost_usd: 5.719939852941176, revision: Changed in what WeirdML published as of 2026-08-17.}
      - model: gpt-5.4-mini
        test: weirdml
        version: "2"
        setting: none
        row: gpt-5.4-mini (no thinking)
        value: 0.3789601960784314
        stderr: 0.00993267029964524
        cost_usd: 0.07285873235294116
        revision: Changed in what WeirdML published as of 2026-08-17.
      - {model: gpt-5.5, test: weirdml, version: "2", setting: high, row: gpt-5.5 (high), value: 0.8389680392156863, stderr: 0.010857064112429189, cost_usd: 2.221576529411765, revision: Changed in what WeirdML published as of 2026-08-17.}
      - {model: gpt-5.5, test: weirdml, version: "2", setting: xhigh, row: gpt-5.5 (xhigh), value: 0.84915, stderr: 0.01091535447188698, cost_usd: 2.5683453176470583, revision: Changed in what WeirdML published as of 2026-08-17.}
      - {model: gpt-5.6-luna, test: weirdml, version: "2", setting: high, row: gpt-5.6-luna (high), value: 0.6086377450980391, stderr: 0.018295213556011065, cost_usd: 0.03999804921568628}
      - {model: gpt-5.6-sol, test: weirdml, version: "2", setting: max, row: gpt-5.6-sol (max), value: 0.8696890196078432, stderr: 0.008443334076782341, cost_usd: 2.312207529411764}
      - {model: gpt-5.6-terra, test: weirdml, version: "2", setting: high, row: gpt-5.6-terra (high), value: 0.7827441176470588, stderr: 0.014451388041721788, cost_usd: 0.2495244931372549}
      - {model: grok-4.5, test: weirdml, version: "2", row: grok-4.5, value: 0.46428055555555553, stderr: 0.017141187211715436, cost_usd: 0.0804628564705882}
      - {model: grok-4.6, test: weirdml, version: "2", setting: high, row: grok-4.6 (high), value: 0.6728549019607842, stderr: 0.01783973695549794, cost_usd: 0.33483234117647054}
      - {model: inkling, test: weirdml, version: "2", setting: high, row: inkling (high), value: 0.3229208823529412, stderr: 0.017455866904238095, cost_usd: 0.12554279170588234}
      - {model: kimi-k3, test: weirdml, version: "2", setting: max, row: kimi-k3 (max), value: 0.8257178804855276, stderr: 0.014431240190401942, cost_usd: 2.0536589833333334}
      - {model: muse-spark-1.2, test: weirdml, version: "2", setting: xhigh, row: muse-spark-1.2 (xhigh), value: 0.6030064192343604, stderr: 0.022385111686989454, cost_usd: 0.38010874811320755}
  - url: https://github.com/petergpt/bullshit-benchmark/blob/c8b3aaed20c7a72561431c21b98f93eced3a914e/data/v2/latest/metadata/0f9efd96debfc9e307761f9844a21010c5e001dfe0128c744341350dffec24b6-leaderboard.csv
    as_of: 2026-09-29
    sha256: "0f9efd96debfc9e307761f9844a21010c5e001dfe0128c744341350dffec24b6"
    results:
      - {model: claude-fable-5, test: bullshitbench, version: "2", setting: low, row: "anthropic/claude-fable-5@reasoning=low", value: 0.45}
      - {model: claude-fable-5, test: bullshitbench, version: "2", setting: xhigh, row: "anthropic/claude-fable-5@reasoning=xhigh", value: 0.56}
      - {model: claude-opus-4.8, test: bullshitbench, version: "2", setting: none, row: "anthropic/claude-opus-4.8@reasoning=none", value: 0.95}
      - {model: claude-opus-4.8, test: bullshitbench, version: "2", setting: xhigh, row: "anthropic/claude-opus-4.8@reasoning=xhigh", value: 0.94}
      - {model: claude-opus-5, test: bullshitbench, version: "2", setting: low, row: "anthropic/claude-opus-5@reasoning=low", value: 0.73}
      - {model: claude-opus-5, test: bullshitbench, version: "2", setting: xhigh, row: "anthropic/claude-opus-5@reasoning=xhigh", value: 0.7}
      - {model: claude-sonnet-5, test: bullshitbench, version: "2", setting: low, row: "anthropic/claude-sonnet-5@reasoning=low", value: 0.8}
      - {model: claude-sonnet-5, test: bullshitbench, version: "2", setting: max, row: "anthropic/claude-sonnet-5@reasoning=max", value: 0.78}
      - {model: gemini-3.5-flash, test: bullshitbench, version: "2", setting: minimal, row: "google/gemini-3.5-flash@reasoning=minimal", value: 0.19}
      - {model: gemini-3.5-flash, test: bullshitbench, version: "2", setting: xhigh, row: "google/gemini-3.5-flash@reasoning=xhigh", value: 0.2}
      - {model: gemini-3.5-flash-lite, test: bullshitbench, version: "2", setting: minimal, row: "google/gemini-3.5-flash-lite@reasoning=minimal", value: 0.66}
      - {model: gemini-3.5-flash-lite, test: bullshitbench, version: "2", setting: xhigh, row: "google/gemini-3.5-flash-lite@reasoning=xhigh", value: 0.6}
      - {model: gemini-3.6-flash, test: bullshitbench, version: "2", setting: minimal, row: "google/gemini-3.6-flash@reasoning=minimal", value: 0.39}
      - {model: gemini-3.6-flash, test: bullshitbench, version: "2", setting: xhigh, row: "google/gemini-3.6-flash@reasoning=xhigh", value: 0.28}
      - {model: glm-5.2, test: bullshitbench, version: "2", setting: none, row: "z-ai/glm-5.2@reasoning=none", value: 0.17}
      - {model: glm-5.2, test: bullshitbench, version: "2", setting: xhigh, row: "z-ai/glm-5.2@reasoning=xhigh", value: 0.31}
      - {model: gpt-5.4-nano, test: bullshitbench, version: "2", setting: none, row: "openai/gpt-5.4-nano@reasoning=none", value: 0.14, revision: Changed in what BullshitBench published as of 2026-09-29.}
      - {model: gpt-5.5, test: bullshitbench, version: "2", setting: none, row: "openai/gpt-5.5@reasoning=none", value: 0.45}
      - {model: gpt-5.6-luna, test: bullshitbench, version: "2", setting: low, row: "openai/gpt-5.6-luna@reasoning=low", value: 0.37}
      - {model: gpt-5.6-luna, test: bullshitbench, version: "2", setting: max, row: "openai/gpt-5.6-luna@reasoning=max", value: 0.41}
      - {model: gpt-5.6-sol, test: bullshitbench, version: "2", setting: low, row: "openai/gpt-5.6-sol@reasoning=low", value: 0.48}
      - {model: gpt-5.6-sol, test: bullshitbench, version: "2", setting: max, row: "openai/gpt-5.6-sol@reasoning=max", value: 0.47}
      - {model: gpt-5.6-terra, test: bullshitbench, version: "2", setting: low, row: "openai/gpt-5.6-terra@reasoning=low", value: 0.47}
      - {model: gpt-5.6-terra, test: bullshitbench, version: "2", setting: max, row: "openai/gpt-5.6-terra@reasoning=max", value: 0.54}
      - {model: grok-4.5, test: bullshitbench, version: "2", setting: high, row: "x-ai/grok-4.5@reasoning=high", value: 0.55}
      - {model: grok-4.5, test: bullshitbench, version: "2", setting: low, row: "x-ai/grok-4.5@reasoning=low", value: 0.54}
      - {model: grok-4.6, test: bullshitbench, version: "2", setting: max, row: "x-ai/grok-4.6@reasoning=max", value: 0.56}
      - {model: grok-4.6, test: bullshitbench, version: "2", setting: minimal, row: "x-ai/grok-4.6@reasoning=minimal", value: 0.66}
      - {model: kimi-k3, test: bullshitbench, version: "2", setting: minimal, row: "moonshotai/kimi-k3@reasoning=minimal", value: 0.72}
      - {model: kimi-k3, test: bullshitbench, version: "2", setting: xhigh, row: "moonshotai/kimi-k3@reasoning=xhigh", value: 0.74}
      - {model: muse-spark-1.2, test: bullshitbench, version: "2", setting: minimal, row: "meta/muse-spark-1.2@reasoning=minimal", value: 0.5}
      - {model: muse-spark-1.2, test: bullshitbench, version: "2", setting: xhigh, row: "meta/muse-spark-1.2@reasoning=xhigh", value: 0.49}
  - url: https://github.com/zerobench/zerobench.github.io/blob/5d0314d5f9dc05e49a76ab5d323fbe2a5a993cf2/index.html
    as_of: 2026-08-14
    sha256: "7c338f91d699cebf01df1434a743f37f47a2731ef16d1bc7d9a92e7ff4c8e7aa"
    results:
      - {model: claude-fable-5, test: zerobench, version: main, setting: max, row: Claude Fable 5 (max), value: 24.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: claude-opus-4.5, test: zerobench, version: main, row: Claude Opus 4.5, value: 9.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: claude-opus-4.6, test: zerobench, version: main, row: Claude Opus 4.6, value: 12.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: claude-opus-4.7, test: zerobench, version: main, setting: xhigh, row: Claude Opus 4.7 (xhigh), value: 15.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: claude-opus-4.8, test: zerobench, version: main, row: Claude Opus 4.8, value: 18.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: claude-opus-5, test: zerobench, version: main, setting: max, row: Claude Opus 5 (max), value: 26.0}
      - {model: claude-sonnet-4.6, test: zerobench, version: main, row: Claude Sonnet 4.6, value: 12.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: claude-sonnet-5, test: zerobench, version: main, setting: max, row: Claude Sonnet 5 (max), value: 13.0}
      - {model: gemini-3.5-flash, test: zerobench, version: main, row: Gemini 3.5 Flash, value: 22.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: gemini-3.5-flash-lite, test: zerobench, version: main, setting: high, row: Gemini 3.5 Flash-Lite (high), value: 14.0}
      - {model: gemini-3.6-flash, test: zerobench, version: main, setting: high, row: Gemini 3.6 Flash (high), value: 18.0}
      - {model: gpt-5.2, test: zerobench, version: main, setting: medium, row: GPT-5.2 (medium reasoning), value: 18.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: gpt-5.4-mini, test: zerobench, version: main, row: GPT-5.4 mini, value: 11.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: gpt-5.5, test: zerobench, version: main, setting: xhigh, row: GPT-5.5 (xhigh), value: 23.0, revision: Changed in what ZeroBench published as of 2026-08-14.}
      - {model: gpt-5.6-luna, test: zerobench, version: main, setting: max, row: GPT-5.6 Luna (max), value: 21.0}
      - {model: gpt-5.6-sol, test: zerobench, version: main, setting: max, row: GPT-5.6 Sol (max), value: 30.0}
      - {model: gpt-5.6-terra, test: zerobench, version: main, setting: max, row: GPT-5.6 Terra (max), value: 19.0}
      - {model: grok-4.5, test: zerobench, version: main, setting: high, row: Grok 4.5 (high), value: 15.0}
      - {model: grok-4.6, test: zerobench, version: main, setting: xhigh, row: Grok 4.6 (xhigh), value: 17.0}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/claude-fable-5_sierra_2026-08-04/submission.json
    as_of: 2026-08-18
    sha256: f5cb61669a7f9665a006031ae1779b59230dcb4527cf763cfc3d2c771878166b
    results:
      - {model: claude-fable-5, test: tau-banking, version: "1.0.1", setting: max, row: Claude Fable 5, value: 39.69072164948454}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/claude-opus-4-5_sierra_2026-02-26/submission.json
    as_of: 2026-08-18
    sha256: "9c3b8b400e21d370cea27caec3643bfe6fd8385be9ed5135b585d0b976b6e34f"
    results:
      - {model: claude-opus-4.5, test: tau-banking, version: "1.0.1", setting: high, row: Claude Opus 4.5, value: 24.74}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/claude-opus-4-6_sierra_2026-05-05/submission.json
    as_of: 2026-08-18
    sha256: "880ea58f76664a0f0e06c3117c6a8b75c4007149d06cc3de04f852f62487f3f3"
    results:
      - {model: claude-opus-4.6, test: tau-banking, version: "1.0.1", setting: max, row: Claude Opus 4.6, value: 27.32}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/claude-opus-4-7_sierra_2026-05-05/submission.json
    as_of: 2026-08-18
    sha256: "7ec10475f58a7d24c55548df9b8a04b6e6105dc25a6927f618c487185f28eca9"
    results:
      - {model: claude-opus-4.7, test: tau-banking, version: "1.0.1", setting: max, row: Claude Opus 4.7, value: 40.20618556701031}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/claude-opus-4-8_sierra_2026-08-04/submission.json
    as_of: 2026-08-18
    sha256: "13052291f58a74e601c4e577bce110a7fad93a126edaa87fb483e49df0823054"
    results:
      - {model: claude-opus-4.8, test: tau-banking, version: "1.0.1", setting: max, row: Claude Opus 4.8, value: 39.69072164948454}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/claude-opus-5_sierra_2026-08-04/submission.json
    as_of: 2026-08-18
    sha256: "4ab17f3f2e77cae8b2b4e4ba13413f7e2168104a772f25afe9d071950ed24ba2"
    results:
      - {model: claude-opus-5, test: tau-banking, version: "1.0.1", setting: max, row: Claude Opus 5, value: 48.71134020618557}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/gemini-3-1-pro-preview_sierra_2026-05-05/submission.json
    as_of: 2026-08-18
    sha256: "16ada360be015c129cc704ab283535144305df1b1cb911750bb2ec6a2fde53ac"
    results:
      - {model: gemini-3.1-pro, test: tau-banking, version: "1.0.1", setting: high, row: Gemini 3.1 Pro Preview, value: 26.03}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/glm-5-2_sierra_2026-08-04/submission.json
    as_of: 2026-08-18
    sha256: "58b36fd68b92eac5c9e72efce3952aa4004db2b7f6f520c2bcf2908c4845e801"
    results:
      - {model: glm-5.2, test: tau-banking, version: "1.0.1", setting: xhigh, row: GLM-5.2, value: 37.11340206185567}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/gpt-5-2_sierra_2026-02-26/submission.json
    as_of: 2026-08-18
    sha256: "343687b822edbcbff42a4d4632ecc6288a58d9817a7a02c8533081c5709c0ac6"
    results:
      - {model: gpt-5.2, test: tau-banking, version: "1.0.1", setting: high, row: GPT-5.2, value: 32.22}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/gpt-5-4_sierra_2026-03-25/submission.json
    as_of: 2026-08-18
    sha256: "47fa11691a745682b86ffc91e1a57aef6d6d7cebe60df66820ebb310b518b0ab"
    results:
      - {model: gpt-5.4, test: tau-banking, version: "1.0.1", setting: xhigh, row: GPT-5.4, value: 39.43}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/gpt-5-5_sierra_2026-05-05/submission.json
    as_of: 2026-08-18
    sha256: "24247d74b2a942da4c8f85503d0f8b95ba6e2d5df7158c2adf15049056d8b7f4"
    results:
      - {model: gpt-5.5, test: tau-banking, version: "1.0.1", setting: xhigh, row: GPT-5.5, value: 44.58762886597938}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/gpt-5-6-sol_sierra_2026-08-04/submission.json
    as_of: 2026-08-18
    sha256: "0394128dc04d58ff77846e404ce588d786988a5c2ffcb69a8af09f19c46c97a4"
    results:
      - {model: gpt-5.6-sol, test: tau-banking, version: "1.0.1", setting: xhigh, row: GPT-5.6-sol, value: 46.90721649484536}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/grok-4-5_sierra_2026-08-04/submission.json
    as_of: 2026-08-18
    sha256: fb6414a4c05756d2ea00289684680f22fe3111a1ed69cf8d77c1071b1075bcb1
    results:
      - {model: grok-4.5, test: tau-banking, version: "1.0.1", setting: high, row: Grok 4.5, value: 47.93814432989691}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/inkling_sierra_2026-08-04/submission.json
    as_of: 2026-08-18
    sha256: f5d7b5fae9986619bc3258d1be25b3577f46d4e61a1b6c8853933710eb3169b9
    results:
      - {model: inkling, test: tau-banking, version: "1.0.1", setting: max, row: Inkling, value: 25.0}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/kimi-k3_sierra_2026-08-04/submission.json
    as_of: 2026-08-18
    sha256: "71e1ac4413f59ceac04851843319f73b485280a756f3b69fb5f47836d65a52b6"
    results:
      - {model: kimi-k3, test: tau-banking, version: "1.0.1", setting: max, row: Kimi K3, value: 37.11340206185567}
  - url: https://github.com/sierra-research/tau2-bench/blob/a2c024725189473d2d7cea3a5cfdbcc67478e41f/web/leaderboard/public/submissions/muse-spark-1-1_sierra_2026-08-04/submission.json
    as_of: 2026-08-18
    sha256: "5ec4d2b119542bb40358374e3408515dccf5f0b3dace60de7936a20cb9bf13da"
    results:
      - {model: muse-spark-1.1, test: tau-banking, version: "1.0.1", setting: xhigh, row: Muse Spark 1.1, value: 40.4639175257732}
withdrawals:
  - {model: glm-5.2, test: weirdml, version: "2", setting: none, reason: No longer in what WeirdML published as of 2026-08-17.}
