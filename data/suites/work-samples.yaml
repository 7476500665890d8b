format: 1
id: work-samples
name: Office work samples
version: "1"
description: >-
  Small office jobs with answers that a program can check: extraction, arithmetic on documents,
  classification, formats and following constraints. Every person, firm and figure in them is made up.
budget: {tokens: 2000, seconds: 30}
tasks:
  - id: invoice-number
    kind: extraction
    prompt: |
      Find the number of the invoice that is still unpaid. Reply with that number alone.

      Thank you for settling INV-20417 last week. Our records show INV-20471 as unpaid.
      Please disregard INV-20714, which we cancelled with credit note CN-3302.
    check: {equals: INV-20471}

  - id: email-addresses
    kind: extraction
    prompt: |
      List the email addresses in this note, in lower case, once each, in alphabetical order.
      Reply with one address a line and nothing else.

      Send the draft to Legal@harbour.example and copy in accounts@harbour.example. If it bounces,
      try the supplier (orders@millbrook.example), or write again to legal@harbour.example.
    check:
      equals: |-
        accounts@harbour.example
        legal@harbour.example
        orders@millbrook.example

  - id: meeting-moved
    kind: extraction
    prompt: |
      When will the review take place? Reply with the date and time alone, as YYYY-MM-DD HH:MM on a 24-hour clock.

      Planning: The review is booked for 9 March 2027 at 10 am.
      Finance: We close the books that day. Could we do 11 March at 2:30 pm, or 12 March at 9 am?
      Planning: The earlier of those two works, but let us start half an hour later.
      Finance: Agreed.
    check: {equals: "2027-03-11 15:00"}

  - id: delivery-note
    kind: extraction
    prompt: |
      Read this delivery note. Reply with one JSON object and no code fence. It has exactly the keys
      "order" (text), "ordered" (integer) and "usable" (integer: the units that arrived undamaged).

      Millbrook Paper, delivery note 5518, for order PO-7731. Of the 40 cartons ordered we deliver 36 today;
      the rest will follow. Remark at the gate: 3 of the delivered cartons are soaked through.
    check:
      json_schema:
        type: object
        properties: {order: {const: PO-7731}, ordered: {const: 40}, usable: {const: 33}}
        required: [order, ordered, usable]
        additionalProperties: false

  - id: notice-period
    kind: extraction
    prompt: |
      How many days of notice must the customer give to end this contract today? Reply with the number alone.

      Clause 8.1: The supplier may end this contract with 90 days of notice.
      Clause 8.2: The customer may end it with 60 days of notice.
      Amendment 1 (in force): In clause 8.2, "60 days" is replaced by "45 days".
      Amendment 2 (proposed, not signed): In clause 8.2, the notice becomes 30 days.
    check: {number: 45}

  - id: first-error
    kind: extraction
    prompt: |
      Find the request id of the earliest ERROR from the billing service. Reply with the id alone.

      09:14:52 ERROR billing req-c41 card declined
      09:12:07 ERROR search req-a17 index missing
      09:13:30 WARN billing req-b02 slow reply, no ERROR raised
      09:13:58 ERROR billing req-f88 tax table not found
      09:15:11 INFO billing req-d93 retry succeeded
    check: {equals: req-f88}

  - id: invoice-total
    kind: arithmetic
    prompt: |
      Work out the total of this invoice, with tax. Reply with the number alone, to two decimals.

      3 x Desk lamp at 24.50
      12 x Notebook at 2.75
      2 x Cable tray at 18.25
      Tax: 20%
    check: {number: "171.60"}

  - id: expense-claim
    kind: arithmetic
    prompt: |
      How much of this claim is paid back? Reply with the number alone, to two decimals.

      Policy: meals are paid up to 35.00 a day. Fares are paid in full. Alcohol is never paid.
      Monday: lunch 14.20, dinner 27.90, train 48.60
      Tuesday: lunch 11.50, dinner 19.00, wine 8.00, taxi 22.40
    check: {number: "136.50"}

  - id: timesheet-hours
    kind: arithmetic
    prompt: |
      Add up the hours worked, leaving out the breaks. Reply with the number alone, in decimal hours.

      Mon 08:30-17:00, break 30 min
      Tue 09:15-18:00, break 45 min
      Wed 22:00-06:15, break 60 min
      Thu 10:00-14:30, break 0 min
    check: {number: "27.75"}

  - id: closing-balance
    kind: arithmetic
    prompt: |
      Work out the closing balance from the cleared entries only. Reply with the number alone, to two decimals.

      Opening balance: 412.80
      Rent, -950.00, cleared
      Customer payment, +386.45, cleared
      Customer payment, +600.00, pending
      Bank fee, -12.50, cleared
    check: {number: "-163.25"}

  - id: revenue-growth
    kind: arithmetic
    prompt: |
      By how many percent did total revenue grow from 2025 to 2026? Reply with the number alone,
      to at least one decimal, with no percent sign.

      Region | 2025 | 2026
      North | 184 | 211
      South | 97 | 88
      Online | 142 | 196
    check: {number: "17.02", tolerance: "0.05"}

  - id: payment-due
    kind: arithmetic
    prompt: |
      When is this invoice due? Reply with the date alone, as YYYY-MM-DD.

      Invoice date: 2028-01-27
      Terms: 45 days after the invoice date. A due date on a Saturday or a Sunday moves to the next Monday.
    check: {equals: "2028-03-13"}

  - id: ticket-routing
    kind: classification
    prompt: |
      Route this ticket to one team: billing, shipping, access or sales. Reply with that word alone, in lower case.

      The parcel came on time and the invoice looks right, thanks. But since I changed phones I no longer
      get the sign-in code, so I cannot get in to download it.
    check: {equals: access}

  - id: incident-priority
    kind: classification
    prompt: |
      Give this incident its priority. Reply with the label alone.

      P1: customers are affected and there is no workaround.
      P2: customers are affected and there is a workaround.
      P3: only staff are affected.

      URGENT!!! Shoppers get a blank page when they pay by voucher in the app. The same vouchers work on the website.
    check: {equals: P2}

  - id: review-sentiment
    kind: classification
    prompt: |
      Label each review positive or negative. Reply with the labels alone, in order and in lower case, joined by commas.

      1. Wonderful, it lasted a whole two days before the handle fell off.
      2. I expected to hate it, and now I use it every morning.
      3. Not bad at all. I have ordered a second one.
      4. The box was lovely. I wish I could say so of what was in it.
    check: {regex: '\Anegative, ?positive, ?positive, ?negative\Z'}

  - id: refund-decision
    kind: classification
    prompt: |
      Decide this request: refund, credit or decline. Reply with that word alone, in lower case.

      Policy: faulty goods are refunded for a year. Other goods are refunded within 14 days if unopened,
      and get store credit within 30 days, opened or not. Anything else is declined.

      Request: I bought the kettle 11 days ago. I have used it twice and it works, but the colour is wrong. I want a refund.
    check: {equals: credit}

  - id: duplicate-payments
    kind: classification
    prompt: |
      A payment is a duplicate if an earlier row has the same supplier, invoice and amount, ignoring case.
      Reply with the ids of the duplicates alone, in order, joined by commas.

      id,supplier,invoice,amount
      A,Millbrook Paper,881,240.00
      B,Quayside Carriers,881,240.00
      C,MILLBROOK PAPER,881,240.00
      D,Millbrook Paper,882,240.00
      E,Quayside Carriers,881,204.00
      F,quayside carriers,881,240.00
    check: {regex: '\AC, ?F\Z'}

  - id: csv-to-json
    kind: formats
    prompt: |
      Convert this CSV to a JSON array of objects, in the same order. "sku" and "name" are text, and "stock"
      is an integer. Reply with the JSON alone and no code fence.

      sku,name,stock
      0042,"Bolt, zinc",120
      0107,Washer,0
    check:
      json_schema:
        const:
          - {sku: "0042", name: "Bolt, zinc", stock: 120}
          - {sku: "0107", name: Washer, stock: 0}

  - id: json-to-csv
    kind: formats
    prompt: |
      Convert this JSON to CSV with a header row. Quote a field only where CSV requires it.
      Reply with the CSV alone and no code fence.

      [{"item": "Monitor 27\" wide", "room": "B2"}, {"item": "Chair", "room": "Hall, east"}]
    check:
      equals: |-
        item,room
        "Monitor 27"" wide",B2
        Chair,"Hall, east"

  - id: iso-dates
    kind: formats
    prompt: |
      Rewrite each date as YYYY-MM-DD. Dates with slashes put the day first. Reply with one date a line and nothing else.

      3 February 2027
      04/05/2027
      Dec 9, 2026
    check:
      equals: |-
        2027-02-03
        2027-05-04
        2026-12-09

  - id: phone-numbers
    kind: formats
    prompt: |
      Rewrite these UK phone numbers in E.164 form: +44, then the digits without the leading 0, with no spaces.
      Reply with one number a line and nothing else.

      020 7946 0123
      +44 (0)161 496 0456
      0044 7700-900789
    check:
      equals: |-
        +442079460123
        +441614960456
        +447700900789

  - id: markdown-table
    kind: formats
    prompt: |
      Make a Markdown table with the columns Team and Open, sorted by Open from most to fewest. Start and end
      each row with a pipe. Reply with the table alone and no code fence.

      Billing has 7 open tickets, Access has 12 and Shipping has 9.
    check:
      regex: '\A\| *Team *\| *Open *\|\n\| *:?-+:? *\| *:?-+:? *\|\n\| *Access *\| *12 *\|\n\| *Shipping *\| *9 *\|\n\| *Billing *\| *7 *\|\Z'

  - id: subject-line
    kind: constraints
    prompt: |
      Write a subject line telling staff that the car park is closed on Friday. It starts with "[Notice] ",
      has the words "car park", "closed" and "Friday", has at most 45 characters, and holds no punctuation
      other than those brackets. Reply with the line alone.
    check:
      contains: Friday
      regex:
        - '\A\[Notice\] [A-Za-z0-9 ]{1,36}\Z'
        - '(?i)\bcar park\b'
        - '(?i)\bclosed\b'
        - '(?i)\A(?!.*\b(not|never|maybe|perhaps|may|might|or)\b)'

  - id: three-bullets
    kind: constraints
    prompt: |
      Turn this note into exactly three bullets, one for each job, in the order in which they must be done.
      Each starts with "- ", has at most six words and names its object (backup, update or printer).
      Reply with the bullets alone.

      The printer needs a restart once the update is installed, but nobody should install it before making a backup.
    check:
      regex:
        - '\A-( \S+){1,6}\n-( \S+){1,6}\n-( \S+){1,6}\Z'
        - '(?i)\A(?!.*printer).*backup.*\n(?!.*printer).*update.*\n.*printer'

  - id: redact-card
    kind: constraints
    prompt: |
      Copy the message, replacing each digit of the card number but the last four with X. Change nothing else.
      Reply with the message alone.

      Order 2027 1188 was paid with card 4000 1234 5678 9010 on 14 May.
    check: {equals: Order 2027 1188 was paid with card XXXX XXXX XXXX 9010 on 14 May.}

  - id: book-a-room
    kind: constraints
    prompt: |
      Book the smallest room that seats 7 people, has a screen, and is free for the whole of 14:00-15:00.
      Reply with the room's name alone.

      Alder: 6 seats, screen, free all day
      Birch: 8 seats, screen, taken 14:30-16:00
      Cedar: 8 seats, no screen, free all day
      Elm: 10 seats, screen, taken 13:00-14:00
      Oak: 20 seats, screen, free all day
    check: {equals: Elm}

  - id: missing-field
    kind: constraints
    prompt: |
      Read the supplier's letter. Reply with one JSON object and no code fence. It has exactly the keys "po"
      (the purchase order number) and "vat" (the VAT number). Use null for what the letter does not state.

      We confirm your purchase order PO-5120. Our company number is 00918273, and prices include VAT.
    check:
      json_schema:
        const: {po: PO-5120, vat: null}
