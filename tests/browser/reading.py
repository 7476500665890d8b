"""A reader at a browser, and what the tests need to know of their visit."""

import threading
from contextlib import contextmanager

from proofboard.site.serve import make_server

# Notes any moment at which a figure or a row is in a page that is not verified.
WATCH_FOR_EARLY_FIGURES = """
new MutationObserver(() => {
  const drawn = "[data-figure], [data-model], [data-agent]";
  const unverified = document.documentElement?.dataset.state !== "verified";
  if (unverified && document.querySelector(drawn)) console.error("An early figure");
}).observe(document, {subtree: true, childList: true, attributes: true});
addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.blockedURI}`));
"""


@contextmanager
def served(site):
    with make_server(site, 0, "/a/b/") as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


class Reader:
    """`requests` and `complaints` gather over the whole visit, from pages and their workers."""

    def __init__(self, context, url):
        self.url, self.requests, self.complaints = url, [], []
        context.set_default_timeout(90_000)
        context.add_init_script(WATCH_FOR_EARLY_FIGURES)
        context.on("request", lambda request: self.requests.append(request.url))
        context.on("response", lambda reply: reply.status >= 400 and self.complaints.append(reply.url))
        context.on("weberror", lambda error: self.complaints.append(str(error.error)))
        context.on("console", lambda message: self.complaints.append(message.text))
        self.page = context.new_page()

    def open(self, address=""):
        """Go to a page, and return the state that it ends in."""
        self.page.goto(self.url + address)
        return self.outcome()

    def outcome(self):
        self.page.wait_for_selector("html:not([data-state=checking])", state="attached")
        return self.page.get_attribute("html", "data-state")

    def text(self, selector):
        """Folded text included."""
        return self.page.locator(selector).first.text_content()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def count(self, selector):
        return self.page.locator(selector).count()

    def rows(self):
        """Each board row as `board.json` has it."""
        self.page.wait_for_selector("[data-model]")
        return self.page.locator("[data-model]").evaluate_all(
            """rows => rows.map(row => ({
              model: row.dataset.model,
              status: row.dataset.status,
              rank: Number(row.querySelector("[data-figure=rank]")?.textContent) || null,
              figure: row.querySelector("[data-figure=score]")?.textContent ?? null,
              fallback: row.querySelector(".name").textContent.endsWith(" with refusal fallback"),
            }))"""
        )
