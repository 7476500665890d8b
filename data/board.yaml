format: 1
title: Proofboard
description: An AI leaderboard made only of evaluators' published results, recomputed in your browser.
