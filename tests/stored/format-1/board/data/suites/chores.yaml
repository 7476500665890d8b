format: 1
id: chores
name: Chores
version: "1"
budget: {tokens: 200, seconds: 30}
tasks:
  - id: invoice-total
    prompt: "Work out the total of this invoice.\n\n3 x mop at 4.50"
    check: {number: 13.5}
  - id: masked-card
    prompt: "Mask the card number.\n\n0000 1111 2222 3333"
    check: {equals: XXXX XXXX XXXX 3333}
  - id: route-ticket
    prompt: Name the team that mends a leaking tap.
    check: {contains: plumbing}
