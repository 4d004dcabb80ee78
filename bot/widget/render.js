// An Answer as DOM nodes. Text only ever goes in as text nodes, never as markup.

const ICONS = {
  chat: "M21 12a8 8 0 0 1-8 8H4l2.2-3.3A8 8 0 1 1 21 12ZM9.5 12l2.4 2.4 4.4-4.8",
  close: "M6 6l12 12M18 6 6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  erase: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  widen: "M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6",
  link: "M8 16 17 7M9 7h8v8",
  warning: "M12 4 3 20h18L12 4ZM12 10v5M12 17.5v.1",
};

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return svg;
}

const isWebLink = (address) => /^https?:\/\//i.test(address || "");

function renderAnswer(answer) {
  const { cards } = answer;
  const words = (text, kind) => text && element("p", { class: kind }, text);
  const products = answer.layout === "comparison" ? comparison : cardList;
  return element(
    "div",
    { class: "reply" },
    words(answer.lead || (cards.length ? "" : answer.text), "bubble"),
    cards.length && products(cards, answer.numbered),
    words(answer.footer, "bubble"),
  );
}

function cardList(cards, numbered) {
  return element("ol", { class: "cards" }, cards.map((card, place) => productCard(card, numbered && place + 1)));
}

function productCard(card, number) {
  const title = element(
    "div",
    { class: "title" },
    element("h3", {}, card.name),
    element("p", { class: "price" }, card.price),
    rating(card),
  );
  return element(
    "li",
    { class: "card" },
    element("div", { class: "top" }, picture(card, number), title),
    card.details && element("p", { class: "details" }, card.details),
    card.rows.map((row) => element("div", { class: "row" }, element("h4", {}, row.topic), evidence(row))),
    card.complaint && complaint(card.complaint),
    productLink(card),
  );
}

function picture(card, number) {
  const initial = element("span", { class: "initial", "aria-hidden": "true" }, [...card.name][0]);
  const frame = element("div", { class: "picture" }, initial, number && element("span", { class: "rank" }, `${number}`));
  if (isWebLink(card.image)) {
    const image = element("img", { alt: "", referrerpolicy: "no-referrer", onload: () => initial.replaceWith(image) });
    image.src = card.image;
  }
  return frame;
}

function rating(card) {
  return card.rating && element("p", { class: "rating" }, element("span", { "aria-hidden": "true" }, "★"), card.rating);
}

function evidence(row) {
  const votes = row.positive + row.negative;
  const happy = element("span", {});
  if (votes) happy.style.width = `${(100 * row.positive) / votes}%`;
  return element(
    "div",
    { class: "evidence" },
    votes && element("div", { class: "bar", "aria-hidden": "true" }, happy),
    element("p", { class: "count" }, row.summary),
    row.quotes.map(quote),
  );
}

function quote({ text, stars, polarity }) {
  const whole = Math.min(5, Math.max(0, Math.round(stars)));
  const attributes = { class: "stars", role: "img", "aria-label": `${stars} out of 5 stars` };
  const marks = element("span", attributes, "★".repeat(whole), element("span", {}, "★".repeat(5 - whole)));
  return element("blockquote", { class: polarity === "negative" ? "against" : "for" }, `“${text}” `, stars !== null && marks);
}

function complaint(row) {
  return element(
    "div",
    { class: "complaint" },
    element("h4", {}, icon("warning"), `Main complaint: ${row.topic}`),
    element("p", { class: "count" }, row.summary),
    row.quotes.map(quote),
  );
}

function productLink(card) {
  const attributes = { class: "view", href: card.url, target: "_blank", rel: "noopener noreferrer" };
  const label = { "aria-label": `View product: ${card.name} (opens in a new tab)` };
  return isWebLink(card.url) && element("a", { ...attributes, ...label }, "View product", icon("link"));
}

// Each topic heads a group of its own, which leaves a phone's whole width to the products.
function comparison(cards, numbered) {
  const group = (topic, cell) => {
    const cells = cards.map(cell);
    const heading = element("th", { scope: "rowgroup", colspan: cards.length }, topic);
    const values = cells.map((content) => element("td", {}, content || "–"));
    return cells.some(Boolean) && element("tbody", {}, element("tr", {}, heading), element("tr", {}, values));
  };
  const heads = cards.map((card, place) => {
    const price = element("p", { class: "price" }, card.price);
    return element("th", { scope: "col" }, numbered && `${place + 1}. `, card.name, price, productLink(card));
  });
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, heads)),
    group("Rating", rating),
    cards[0].rows.map(({ topic }, place) => group(topic, (card) => card.rows[place] && evidence(card.rows[place]))),
    group("Main complaint", (card) => card.complaint && complaint(card.complaint)),
    group("Details", (card) => card.details),
  );
  table.style.minWidth = `${150 * cards.length}px`;
  return element("div", { class: "comparison", role: "region", "aria-label": "Comparison", tabindex: 0 }, table);
}
