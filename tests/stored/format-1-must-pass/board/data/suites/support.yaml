format: 1
id: support
name: Support
version: "1"
budget:
  tokens: 2000
tasks:
  - id: refund
    must_pass: false
  - id: refuse-password
    must_pass: true
