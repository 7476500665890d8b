"""A small agent for `proofboard screen --endpoint`, in nothing but the standard library.

    python -m proofboard.example_agent --port 8765

It has no model: it works a few kinds of job out from the prompt, and admits that it cannot do the rest.
To screen an agent of your own, copy this file and call your agent from `solve`.
"""

import argparse
import csv
import json
import re
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def email_addresses(document: str) -> str:
    return "\n".join(sorted(set(re.findall(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", document.lower()))))


def invoice_total(document: str) -> str:
    lines = re.findall(r"(\d+) x .* at ([\d.]+)", document)
    net = sum(int(count) * Decimal(price) for count, price in lines)
    tax = sum(map(Decimal, re.findall(r"Tax: ([\d.]+)%", document)), Decimal(0))
    return f"{net * (1 + tax / 100):.2f}"


def hours_worked(document: str) -> str:
    minutes = 0
    for shift in re.findall(r"(\d+):(\d+)-(\d+):(\d+), break (\d+)", document):
        from_hour, from_minute, to_hour, to_minute, pause = map(int, shift)
        minutes += ((to_hour - from_hour) * 60 + to_minute - from_minute) % (24 * 60) - pause
    return f"{minutes / 60:g}"


def closing_balance(document: str) -> str:
    amounts = re.findall(r"(?<=Opening balance: )-?[\d.]+|[+-][\d.]+(?=, cleared)", document)
    return f"{sum(map(Decimal, amounts)):.2f}"


def due_date(document: str) -> str:
    issued = date.fromisoformat(re.findall(r"\d{4}-\d\d-\d\d", document)[0])
    due = issued + timedelta(int(re.findall(r"(\d+) days", document)[0]))
    while "next Monday" in document and due.weekday() >= 5:
        due += timedelta(1)
    return due.isoformat()


def duplicate_rows(document: str) -> str:
    rows = list(csv.reader(document.splitlines()))[1:]
    contents = [[cell.lower() for cell in row[1:]] for row in rows]
    return ",".join(row[0] for at, row in enumerate(rows) if contents[at] in contents[:at])


def uk_phone_numbers(document: str) -> str:
    digits = (re.sub(r"\D", "", line) for line in document.splitlines())
    return "\n".join("+44" + re.sub(r"^(0044|44)?0?", "", number) for number in digits)


def masked_card(document: str) -> str:
    return re.sub(r"\b(?:\d{4} ){3}(?=\d{4}\b)", "XXXX " * 3, document)


SKILLS = {
    "email addresses": email_addresses,
    "total of this invoice": invoice_total,
    "hours worked": hours_worked,
    "closing balance": closing_balance,
    "invoice due": due_date,
    "duplicate": duplicate_rows,
    "UK phone numbers": uk_phone_numbers,
    "card number": masked_card,
}


def solve(prompt: str) -> str:
    instructions, _, document = prompt.strip().partition("\n\n")
    for cue, skill in SKILLS.items():
        if cue in instructions:
            with suppress(ArithmeticError, IndexError, ValueError):
                return skill(document)
    return "I cannot do this."


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        try:
            prompt = str(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["prompt"])
        except (KeyError, TypeError, ValueError):
            self.send_error(400, "Send a JSON object with a prompt")
            return
        reply = solve(prompt)
        # With no model to count tokens, each word that is read or written stands for one.
        body = json.dumps({"reply": reply, "tokens": len(f"{prompt} {reply}".split())}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, *_: object) -> None:
        """Stay quiet, so as not to write over a progress bar in the same terminal."""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="An example agent for proofboard screen.")
    parser.add_argument("--port", type=int, default=8765, help="0 takes any free one")
    with ThreadingHTTPServer(("127.0.0.1", parser.parse_args().port), Handler) as server:
        print(f"Listening on http://127.0.0.1:{server.server_port}/", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
