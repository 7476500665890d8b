format: 1
title: Effort Board
