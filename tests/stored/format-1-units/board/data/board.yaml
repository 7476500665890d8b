format: 1
title: Speech Board
