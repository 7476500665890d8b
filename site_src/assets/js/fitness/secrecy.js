// Whether a secret suite still takes runs. A site may be read long after it was built, so the reader's clock decides.

export function tellWhetherOpen() {
  const clock = new Date().toISOString().slice(0, 10);
  for (const slot of document.querySelectorAll("[data-closes]")) {
    const [opens = "", closes = "", built = ""] = ["opens", "closes", "day"].map((name) => slot.getAttribute(`data-${name}`) ?? "");
    // A slow clock cannot reopen what had closed by the board's own day.
    const today = clock > built ? clock : built;
    if (today > closes) slot.textContent = "Closed, and not yet revealed. It took runs";
    else slot.textContent = today < opens ? "Not yet open. It will take runs" : "Open. It takes runs";
  }
}
