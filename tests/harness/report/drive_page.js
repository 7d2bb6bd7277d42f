// Uses a report's page as a reviewer would, and leaves a line in the page for each thing it saw.
const seen = [];
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const press = (key) =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const view = () => `${one(".panes").className} with ${all(".panes img").length} pictures`;

seen.push(`first card: ${one(".card summary").textContent}`);
seen.push(`scripts: ${all("script").length}, planted pictures: ${all("img[onerror]").length}`);
seen.push(`cards: ${all("#attention .card").length}`);

if (one(".viewer")) {
  for (const name of ["slider", "blink", "heat", "side"]) {
    one(`[data-view=${name}]`).click();
    seen.push(`clicked ${name}: ${view()}`);
  }
  one(".viewer").closest(".card").querySelector("summary").focus();
  press("4");
  seen.push(`pressed 4: ${view()}`);
  press("z");
  seen.push(`zoomed: ${one(".viewer output").textContent !== "fit"}`);
  press("j");
  press("a");
  seen.push(`command: ${one("#approve code").textContent}`);
  press("a");
  seen.push(`nothing accepted: ${one("#approval").hidden}`);
}

const theme = document.documentElement.dataset.theme;
press("t");
seen.push(`theme switched: ${document.documentElement.dataset.theme !== theme}`);
one("#matrix [data-layer=structure]").click();
seen.push(`filtered: ${one("#matches").textContent}`);

for (const line of seen) {
  console.info(`saw ${line}`);
}
