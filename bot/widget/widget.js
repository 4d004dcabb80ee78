// The chat window and its talk with the server. The server joins this to render.js and STYLES.

const script = document.currentScript;
const { name = "Shopping assistant", color, greeting, open } = script.dataset;
const STORAGE_KEY = `vouch:${new URL(".", script.src)}`;
const ENTRIES_KEPT = 40;
const DAYS_KEPT = 30;
// Long enough for the server to see that a message is too long.
const LONGEST_SENT = 5000;

// Storage may be blocked or full. The chat then lasts as long as the page.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const emptyChat = () => ({ version: 1, visitor: null, entries: [], unsent: [] });

function storedChat() {
  const stored = attempt(() => JSON.parse(localStorage.getItem(STORAGE_KEY)));
  if (stored?.version === 1 && Date.now() - stored.time < DAYS_KEPT * 864e5) return stored;
  attempt(() => localStorage.removeItem(STORAGE_KEY));
  return emptyChat();
}

let chat = storedChat();
let sending = false;
const drawn = new Map();

function save() {
  chat.time = Date.now();
  chat.entries = chat.entries.slice(-ENTRIES_KEPT);
  attempt(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(chat)));
  draw();
}

// A text body needs no preflight request, and no cookie is ever sent.
async function call(route, fields) {
  const options = { method: "POST", body: JSON.stringify(fields), credentials: "omit" };
  const response = await fetch(new URL(route, script.src), { ...options, signal: AbortSignal.timeout(20000) });
  const body = await response.json();
  if (!response.ok) throw { status: response.status, reason: body.error };
  return body;
}

function say(text, label) {
  chat.unsent.push({ id: crypto.getRandomValues(new Uint32Array(3)).join("-"), text, label });
  save();
  sendUnsent();
}

// A message keeps its id through retries and reloads, so the server never acts on it twice.
async function sendUnsent() {
  if (sending) return;
  sending = true;
  notice.replaceChildren();
  try {
    while (chat.unsent.length) {
      const { id, text, label } = chat.unsent[0];
      draw();
      const visitor = chat.visitor ?? (await call("session", {})).visitor;
      chat.visitor ??= visitor;
      save();
      const answer = await call("message", { visitor: chat.visitor, message_id: id, text });
      // Meanwhile the chat may have been erased, or answered in another tab.
      if (chat.unsent[0]?.id !== id) continue;
      if (!label && greeting) answer.lead = greeting;
      chat.entries.push({ ...chat.unsent.shift(), answer });
      save();
      const picks = answer.cards.map((card) => `${card.name}, ${card.price}.`);
      announcer.textContent = [answer.lead || answer.text, ...picks, answer.footer].join(" ");
    }
  } catch (error) {
    if (error.status === 401) chat.visitor = null;
    showProblem(error, sendUnsent);
  }
  sending = false;
  draw();
}

async function erase() {
  try {
    if (chat.visitor) await call("forget", { visitor: chat.visitor });
  } catch (error) {
    if (error.status !== 401) return showProblem(error, erase);
  }
  chat = emptyChat();
  say("/greet");
}

function showNotice(text, actions) {
  const buttons = Object.entries(actions).map(([label, act]) => {
    const onclick = () => {
      input.focus();
      notice.replaceChildren();
      act();
    };
    return element("button", { type: "button", onclick }, label);
  });
  notice.replaceChildren(element("span", {}, text), ...buttons);
  return buttons;
}

const showProblem = (error, Retry) => showNotice(error.reason || "I lost the connection.", { Retry });
const offerToErase = () => showNotice("Erase this chat for good?", { Erase: erase, Keep: sendUnsent })[1].focus();

// Adds only what is new, so that focus and a screen reader's place stay put.
function draw() {
  const turns = [...chat.entries, ...chat.unsent];
  for (const [id, node] of drawn) {
    if (turns.some((turn) => turn.id === id)) continue;
    node.remove();
    drawn.delete(id);
  }
  let changed = null;
  for (const { id, label, answer } of turns) {
    if (!drawn.has(id)) {
      changed = element("div", { class: "turn" }, label && element("p", { class: "bubble said" }, label));
      drawn.set(id, log.insertBefore(changed, typing));
    }
    if (answer && !drawn.get(id).querySelector(".reply")) {
      changed = drawn.get(id);
      changed.append(renderAnswer(answer));
    }
  }
  typing.hidden = !sending;
  if (changed || !turns.length) drawChoices(chat.entries.at(-1)?.answer);
  if (changed) showFromTop(changed);
}

const showFromTop = (turn) => log.scrollTo({ top: turn.offsetTop - 9 });

function drawChoices(answer) {
  const choice = (attributes, message, label, ...content) => {
    const onclick = () => {
      // The pressed button is about to go. On a phone, focusing the field would raise the keyboard.
      (narrow.matches ? log : input).focus({ preventScroll: true });
      say(message, label);
    };
    return element("button", { type: "button", onclick, ...attributes }, content);
  };
  const buttons = chat.unsent.length ? [] : (answer?.buttons ?? []);
  replies.replaceChildren(...buttons.map(({ label, message }) => choice({}, message, label, label)));
  needs.replaceChildren(
    ...(answer?.chips ?? []).map(({ label, message }) =>
      choice({ "aria-label": `Remove ${label}` }, message, `Remove: ${label}`, label, icon("close")),
    ),
  );
}

function setOpen(isOpen, moveFocus = true) {
  panel.hidden = !isOpen;
  launcher.hidden = isOpen;
  attempt(() => sessionStorage.setItem(STORAGE_KEY, isOpen));
  if (isOpen && !chat.entries.length && !chat.unsent.length) say("/greet");
  if (isOpen && typing.previousSibling) showFromTop(typing.previousSibling);
  if (moveFocus) (isOpen ? input : launcher).focus();
}

function onkeydown(event) {
  // The page's own shortcuts must not fire while the shopper types.
  event.stopPropagation();
  if (event.key === "Escape") setOpen(false);
  if (event.key !== "Tab" || !narrow.matches) return;
  // On a phone the window covers the page, so Tab stays inside it.
  const stops = [...panel.querySelectorAll("button, a, input, [tabindex]")].filter((stop) => stop.offsetParent);
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.target === edge) {
    event.preventDefault();
    other.focus();
  }
}

function onsubmit(event) {
  event.preventDefault();
  const text = input.value.trim().slice(0, LONGEST_SENT);
  input.value = "";
  if (text) say(text, text);
}

// Black or white, whichever reads better on the shop's colour.
function inkOn(background) {
  const canvas = document.createElement("canvas").getContext("2d");
  canvas.fillStyle = background;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((part) => (part / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff";
}

const iconButton = (kind, label, onclick, type = "button") =>
  element("button", { type, class: kind, "aria-label": label, title: label, onclick }, icon(kind));
const narrow = matchMedia("(max-width: 520px)");
const typing = element("p", { class: "bubble typing", "aria-hidden": "true" }, [0, 1, 2].map(() => element("i", {})));
const replies = element("div", { class: "replies", role: "group", "aria-label": "Quick replies" });
const logAttributes = { class: "log", role: "log", "aria-live": "off", "aria-label": "Conversation", tabindex: 0 };
const log = element("div", logAttributes, typing);
const announcer = element("p", { class: "unseen", role: "status", "aria-live": "polite" });
const notice = element("div", { class: "notice", role: "alert" });
const needs = element("div", { class: "needs", role: "group", "aria-label": "Your needs" });
const input = element("input", { "aria-label": "Your message", placeholder: "Tell me what you need…", autocomplete: "off" });
const widen = iconButton("widen", "Wide view", () => {
  widen.setAttribute("aria-pressed", panel.classList.toggle("wide"));
  if (typing.previousSibling) showFromTop(typing.previousSibling);
});
const launcher = element("button", { class: "launcher", "aria-haspopup": "dialog", onclick: () => setOpen(true) }, icon("chat"), name);
const panel = element(
  "section",
  { class: "panel", role: "dialog", "aria-label": name, onkeydown },
  element(
    "header",
    {},
    element("span", { class: "avatar" }, icon("chat")),
    element("div", {}, element("h2", {}, name), element("p", {}, "Picks in owners’ own words")),
    iconButton("erase", "Erase this chat and start again", offerToErase),
    widen,
    iconButton("close", "Close chat", () => setOpen(false)),
  ),
  needs,
  log,
  notice,
  replies,
  element("form", { onsubmit }, input, iconButton("send", "Send", null, "submit")),
  announcer,
);

function mount() {
  if (document.querySelector("vouch-chat")) return;
  const root = document.body.appendChild(document.createElement("vouch-chat")).attachShadow({ mode: "open" });
  // Unlike a <style> element, this needs no exception in the shop's Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
  const frame = root.appendChild(element("div", { class: "frame", lang: "en" }, launcher, panel));
  if (color && CSS.supports("color", color)) {
    frame.style.setProperty("--accent", color);
    frame.style.setProperty("--on-accent", inkOn(color));
  }
  widen.setAttribute("aria-pressed", false);
  (narrow.onchange = () => panel.setAttribute("aria-modal", narrow.matches))();
  draw();
  const wasOpen = attempt(() => JSON.parse(sessionStorage.getItem(STORAGE_KEY)));
  setOpen(wasOpen ?? (open !== undefined && !narrow.matches), false);
  sendUnsent();
  addEventListener("online", sendUnsent);
  // Another tab, or a page that the Back button restores, may have moved the chat on.
  const catchUp = () => {
    chat = storedChat();
    draw();
  };
  addEventListener("storage", (event) => event.key === STORAGE_KEY && catchUp());
  addEventListener("pageshow", (event) => event.persisted && catchUp());
}

if (document.body) mount();
else addEventListener("DOMContentLoaded", mount);
