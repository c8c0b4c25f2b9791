// SPDX-License-Identifier: GPL-3.0-or-later

// Turns a panel into elements, and a tap into the request that the control carries. No rule is known here.

/* global make, child, setText, setAttribute, patch, toast, link, figureLooks, findFieldLook, sendTyping, isOdds */
/* exported showPanel, makeControlItem, press, pressing */
"use strict";

const ESCAPE = 27;
const SLOW_MS = 150;
const DOUBLE_TAP_MS = 400;

const pressing = {
  /** The faces of real dice, as they are typed. */
  dice: "",
  /** Those that were last refused, and count if they are sent again. */
  doubted: "",
  /** @type {(alike: boolean) => void} whether the result reads just like the one before */
  onRolled: () => {},
};

/**
 * @param {Kept} element
 * @param {(control: Control) => string | number} [getValue] for a control that is edited
 * @returns {Promise<Reply>}
 */
function press(element, getValue) {
  const page = link.page;
  const result = link.view && link.view.result;

  sendTyping();
  return link.ask((stamps) => {
    const control = /** @type {Control} */ (element.shown);
    const part = element.partName || "";
    const request = Object.assign({}, control.request);

    if (!control.enabled) {
      toast(control.hint);
      return undefined;
    }

    if (getValue) request.value = getValue(control);
    else if (pressing.dice) request.dice = pressing.dice;

    if (control.kind !== "field") request.seen = { page, part, label: control.label };
    if (request.seen && control.primary && control.sample_dice) request.seen.stamp = stamps[part];
    if (request.seen && request.dice && request.dice !== pressing.doubted) request.seen.unsure = true;
    return request;
  }).then((reply) => {
    pressing.doubted = reply.ok ? "" : pressing.dice;
    if (reply.rolled) pressing.onRolled(Boolean(result && link.view && link.view.result === result));
    return reply;
  });
}

/**
 * @param {Kept} menu
 * @param {boolean} open
 */
function setOpen(menu, open) {
  menu.classList.toggle("open", open);
  setAttribute(child(menu, 0), "aria-expanded", open);
  if (!open && child(menu, 1).contains(document.activeElement)) child(menu, 0).focus();
}

function closeMenus() {
  for (const menu of Array.from(document.querySelectorAll(".menu.open"))) setOpen(/** @type {Kept} */ (menu), false);
}

/**
 * What a button adds to a list is the subject of the last field before it.
 * @param {Control} button
 */
function focusAdded(button) {
  /** @type {(element: Kept) => Partial<TableRequest>} */
  const getRequest = (element) => (element.shown && element.shown.request) || {};
  const all = /** @type {Kept[]} */ (Array.from(document.querySelectorAll("button.chip, .field")));
  const place = all.findIndex((other) => JSON.stringify(getRequest(other)) === JSON.stringify(button.request));
  const fields = all.filter((other, index) => index < place && other.classList.contains("field"));
  const first = fields.find((field) => getRequest(field).subject === getRequest(fields[fields.length - 1]).subject);
  const input = first && first.querySelector("input, textarea, select");

  if (input) /** @type {HTMLElement} */ (input).focus();
}

/**
 * A second tap while the first is on its way, or just after a roll, is a slip of the thumb.
 * @param {Kept} element
 */
function pressChip(element) {
  const menu = /** @type {Kept | null} */ (element.closest(".menu"));
  const control = /** @type {Control} */ (element.shown);

  if (element.hasAttribute("aria-busy")) return;

  // Dimming it at once would cost a frame, and the answer usually comes sooner than that.
  const timer = setTimeout(() => element.classList.add("slow"), SLOW_MS);
  const release = () => setAttribute(element, "aria-busy", undefined);

  setAttribute(element, "aria-busy", true);
  press(element).then((reply) => {
    clearTimeout(timer);
    element.classList.remove("slow");
    if (reply.rolled || pressing.doubted) setTimeout(release, DOUBLE_TAP_MS);
    else release();
    if (reply.ok && menu && !control.stays && control.kind !== "toggle") setOpen(menu, false);
    if (reply.ok && control.request && control.request.action === "list.add") focusAdded(control);
  });
}

/** @type {Look} */
const chipLook = {
  make() {
    const element = make("button");

    element.onclick = () => pressChip(element);
    return element;
  },
  update(element, control) {
    setText(element, control.label);
    setAttribute(element, "class", control.primary ? "main" : `chip ${control.tone || ""}`);
    setAttribute(element, "aria-label", control.name);
    setAttribute(element, "aria-pressed", control.kind === "button" ? undefined : control.active);
    setAttribute(element, "aria-disabled", control.enabled ? undefined : true);
    setAttribute(element, "title", control.hint);
  },
};

/** @type {Object<string, Look>} */
const controlLooks = {
  button: chipLook,
  option: chipLook,
  toggle: chipLook,

  label: {
    make: () => make("span"),
    update(element, control) {
      setText(element, control.label);
      setAttribute(element, "class", `label ${control.tone || "plain"}${control.status ? " lead" : ""}${control.active ? " active" : ""}`);
      setAttribute(element, "role", control.tone === "heading" ? "heading" : undefined);
      setAttribute(element, "aria-level", control.tone === "heading" ? 3 : undefined);
      setAttribute(element, "title", control.hint);
    },
  },

  menu: {
    make() {
      const element = make("div", "menu", [make("button"), make("div")]);

      child(element, 0).onclick = () => setOpen(element, !element.classList.contains("open"));
      setOpen(element, false);
      return element;
    },
    update(element, control) {
      setText(child(element, 0), control.label || "⋯");
      setAttribute(child(element, 0), "class", `chip ${control.tone || ""}`);
      setAttribute(child(element, 0), "aria-label", control.name);
      showPanel(child(element, 1), control.groups, element.partName);
    },
  },

  grid: {
    make: () => make("div"),
    update(element, control) {
      const rows = control.groups || [];
      /** @type {(column: number) => number} */
      const weigh = (column) => Math.max(...rows.map((row) => (row.controls[column] || {}).count || 1)) + 1.5;

      showPanel(element, rows, element.partName);
      element.classList.add(isOdds(control) ? "odds" : "grid");
      element.classList.toggle("captioned", rows.some((row) => row.caption !== ""));

      // A column is as wide as its longest track needs.
      rows.forEach((row, index) => Array.from(child(child(element, index), 1).children).forEach((cell, column) => {
        /** @type {HTMLElement} */ (cell).style.flexGrow = String(weigh(column));
      }));
    },
  },
};

/**
 * A field's request changes with the name of what it edits, so it is known by its label.
 * @param {Control} control
 * @returns {string}
 */
function makeKey(control) {
  if (control.kind === "field") return `field ${control.type} ${control.label}`;
  if (control.kind === "picture") return control.version ? "picture" : "avatar";
  if (control.primary || !control.request) return `${control.kind} ${control.kind === "menu" ? control.name || "" : ""}`;

  return `${control.kind} ${control.name || control.label}`;
}

/**
 * @param {Control} control
 * @param {string | undefined} part the key of the view that it is under
 * @returns {Item[]} one, or none for a kind that a small screen does without
 */
function makeControlItem(control, part) {
  const kind = control.kind === "picture" && !control.version ? "avatar" : control.kind;
  const look = kind === "field" ? findFieldLook(control) : controlLooks[kind] || figureLooks[kind];

  return look ? [{
    key: makeKey(control),
    make: () => look.make(control),
    source: control,
    update: (element) => look.update(Object.assign(element, { shown: control, partName: part }), control),
  }] : [];
}

/**
 * A line with a field in it is known by that, so that it stays where it is when others come and go.
 * @param {Kept} element
 * @param {Group[] | undefined} groups
 * @param {string | undefined} part
 */
function showPanel(element, groups, part) {
  element.classList.add("panel");
  patch(element, (groups || []).map((group) => ({
    key: group.controls.filter((control) => control.kind === "field").map(makeKey)[0] || group.caption,
    make: () => make("div", "line", [make("span", "caption"), make("div", "controls")]),
    update(line) {
      const none = /** @type {Item[]} */ ([]);

      setText(child(line, 0), group.caption);
      setAttribute(line, "role", group.caption ? "group" : undefined);
      setAttribute(line, "aria-label", group.caption || undefined);
      patch(child(line, 1), none.concat(...group.controls.map((control) => makeControlItem(control, part))));
    },
  })));
}

document.addEventListener("keydown", (event) => event.keyCode === ESCAPE && closeMenus());
