{format: 1, date: '2026-01-03', summary: Agency counts for more., methodology: '2.0', calibration: true}
