// SPDX-License-Identifier: GPL-3.0-or-later

// What is round every page: the tabs, the call, and word of being cut off.

/* global _, setWords, byId, make, setText, setAttribute, patch, link, pressing, sendTyping, darkStyle */
/* global showPanel, describePage, describeDoor, fitDisplay */
/* exported goTo */
"use strict";

const CALL_BUZZ_MS = 200;

let shownParts = "";
let lastCall = "";
/** @type {string | undefined} what takes the display */
let lastSight;
let looked = false; // at that
let lastRole = "";
/** @type {"" | "roll" | "call" | "card"} what is to be brought into sight */
let wanted = "";
let held = false; // the parts of the page keep their heights
let touched = false; // until then, a browser refuses to buzz

/**
 * What was typed goes first, while its page is still the one that the table knows.
 * @param {string} page
 */
function goTo(page) {
  sendTyping();
  link.ask(() => undefined).then(() => {
    link.page = page;
    history.replaceState(page, "");
    link.open();
  });
}

function isTyping() {
  return document.activeElement !== null && /^(INPUT|TEXTAREA)$/.test(document.activeElement.tagName);
}

/** @param {View} view */
function showTabs(view) {
  const tabs = [["play", _("Play")], ["sheet", _("Sheet")], ["table", _("Table")], ["notes", _("Notes")]];
  const current = link.page.startsWith("step-") ? "sheet" : link.page;

  patch(byId("tabs"), (view.about.role === "player" ? tabs : []).map(([page, label]) => ({
    key: page,
    make: () => Object.assign(make("button", "", [label]), { onclick: () => goTo(page) }),
    update: (element) => setAttribute(element, "aria-current", page === current ? "page" : undefined),
  })));
}

// On its own page, a call leads to what it is about, and opens a choice on the card.
function answerCall() {
  const call = link.view && link.view.call;
  const choice = /** @type {Kept | null} */ (document.querySelector(".seat .menu:not(.open) > .good"));

  if (!call) return;

  wanted = call.page !== "play" ? "" : call.on_card ? "card" : "call";
  if (link.page !== call.page) goTo(call.page);
  else if (wanted) reveal();

  if (call.on_card && !call.calm && choice) choice.click();
}

/**
 * A Cascade or a handout takes a phone that is only resting on its first page, once. After that only a Cascade calls.
 * @param {View} view
 */
function showCall(view) {
  const call = view.call || { text: "", page: "" };
  const fresh = Boolean(call.sight) && call.sight !== lastSight && (lastSight !== undefined || call.page === "table");

  looked = link.page === "table" || (looked && call.sight === lastSight);
  lastSight = call.sight;

  const stale = call.page === "table" && looked;
  const text = stale && (link.page === "table" || call.sight !== "stage") ? "" : call.text;
  const news = call.text !== "" && call.text !== lastCall && !stale;
  const typing = isTyping();
  const rest = view.about.turn ? _("%s has the turn", view.about.turn) : view.about.name;
  const makeButton = () => Object.assign(make("button", call.calm || stale ? "calm" : "", [text]), { onclick: answerCall });
  const makeCall = () => (text ? makeButton() : make("p", "", [rest]));

  patch(byId("call"), view.call ? [{ key: `${text || rest} ${stale}`, make: makeCall }] : []);
  setText(/** @type {Element} */ (document.querySelector("title")), text ? `${text} · ${view.about.name}` : view.about.name);
  lastCall = call.text;

  if (news && call.page === "play" && !typing) wanted = call.on_card ? "card" : "call";
  if ((news || fresh) && touched && navigator.vibrate) navigator.vibrate(CALL_BUZZ_MS);
  if (fresh && !call.waits && link.page === "play" && !typing) goTo("table");
}

function show() {
  const view = link.view;
  const main = byId("page");

  if (!view) return;

  const role = view.about.role;
  const page = describePage(view);
  const parts = Object.keys(view).join();
  const focus = document.activeElement;

  setAttribute(document.body, "class", role === "display" ? "display dark" : role);
  patch(main, page.body);
  patch(byId("foot"), page.foot);
  showTabs(view);
  showCall(view);

  if (focus && !document.body.contains(focus)) main.focus();
  if (parts !== shownParts) main.scrollTop = 0;
  if (role === "display") fitDisplay(main);
  if (wanted && view.own) reveal();
  if (role !== lastRole && lastRole !== "" && link.page !== "play") goTo("play");

  shownParts = parts;
  lastRole = role;
}

/**
 * @returns {Element | null} the field that is being typed in, or the question that waits for the player
 */
function findAnchor() {
  const focus = document.activeElement;
  const call = link.view && link.view.call;

  if (focus && isTyping() && byId("page").contains(focus)) return focus;
  if (!call || !call.waits || call.text !== lastCall || document.querySelector("[aria-busy]")) return null;

  return document.querySelector("main > .part-bar");
}

/**
 * While there is an anchor, no part of the page shrinks, and what grows above it scrolls away.
 * @param {() => void} change
 */
function holdStill(change) {
  const anchor = findAnchor();
  const top = anchor ? anchor.getBoundingClientRect().top : 0;

  if (anchor || held) {
    for (const part of /** @type {HTMLElement[]} */ (Array.from(byId("page").children))) {
      part.style.minHeight = anchor ? `${part.offsetHeight}px` : "";
    }
  }

  held = anchor !== null;
  change();
  if (anchor && document.body.contains(anchor)) byId("page").scrollTop += anchor.getBoundingClientRect().top - top;
}

/**
 * A result comes ahead of the rest of the page, and is put up without going through that.
 * @param {string[]} [changed]
 */
function showChanges(changed) {
  const result = /** @type {Kept | null} */ (document.querySelector(".player .part-result"));
  const view = link.view;

  if (changed && changed.join() === "result" && result && view) {
    holdStill(() => showPanel(Object.assign(result, { source: view.result }), view.result, "result"));
  } else if (!changed || changed.length > 0) {
    holdStill(show);
  }
}

// A call is about the card, or starts at the result. A roll ends there, and the gauge stays in sight if it was.
function reveal() {
  const top = wanted === "card" ? 0 : /** @type {HTMLElement} */ (document.querySelector(".part-result")).offsetTop;

  byId("page").scrollTop = wanted === "call" ? top : Math.min(byId("page").scrollTop, top);
  wanted = "";
}

/** @param {"online" | "offline" | "stranger"} state */
function showState(state) {
  const wasCutOff = byId("offline").textContent !== "";

  setText(byId("offline"), state === "offline" ? _("Cut off from the table. Trying again…") : "");
  if (state === "online" && wasCutOff) sendTyping();
  if (state !== "stranger") return;

  link.view = undefined;
  setAttribute(document.body, "class", "lobby");
  patch(byId("page"), describeDoor(lastRole !== "").body);
  ["call", "foot", "tabs"].forEach((id) => patch(byId(id), []));
}

/**
 * A result that reads like the last is put up anew, or the tap would seem lost.
 * @param {boolean} alike
 */
function showRoll(alike) {
  const result = /** @type {Kept | null} */ (document.querySelector(".part-result"));
  const stale = alike || pressing.dice !== "";

  if (alike && result) patch(Object.assign(result, { source: undefined }), []);
  pressing.dice = "";
  wanted = "roll";
  if (link.page !== "play") goTo("play");
  else if (stale || !result) show();
  else reveal();
}

pressing.onRolled = showRoll;
link.page = history.state || "play";
link.onView = showChanges;
link.onState = showState;
darkStyle.addListener(link.open);
window.addEventListener("resize", show);
window.addEventListener("click", () => (touched = true));

fetch("/words")
  .then((reply) => reply.json())
  .then((reply) => {
    setWords(reply.words);
    document.documentElement.lang = reply.language || "en";
  })
  .then(link.open, link.open);
