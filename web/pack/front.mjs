// The site's front page.
import fs from "node:fs";
import { asHtml, filled, write } from "./parts.mjs";

/** @param {string[]} words In English and in Korean. */
function inBoth([english, korean]) {
  const second = korean === english ? "" : `<span lang="ko">${asHtml(korean)}</span>`;
  return `<span lang="en">${asHtml(english)}</span>${second}`;
}

/** @param {string[]} words The site's name, and the file that tells of each game. */
export function packFront([heading, ...entries]) {
  const cards = entries.map((entry) => {
    const { title, about, name, picture, isFile } = JSON.parse(fs.readFileSync(entry, "utf8"));
    const image = picture && `<img src="${picture}" alt="">`;
    const words = `<h2>${inBoth(title)}</h2><p>${inBoth(about)}</p>`;
    const file = isFile ? `<a href="${name}.html" download>⤓ ${name}.html</a>` : "";
    return `<section><a href="${name}/index.html">${image}${words}</a>${file}</section>`;
  });
  write(
    "site/index.html",
    filled("pages/front.html", { title: asHtml(heading), games: cards.join("\n") }),
  );
}
