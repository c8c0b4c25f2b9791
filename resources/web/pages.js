// SPDX-License-Identifier: GPL-3.0-or-later

// Which panels are on each page, and what is under the thumb.

/* global _, make, child, setText, setAttribute, patch, toast, link, showPanel, makeControlItem, makeFileButton, pressing */
/* global panelItem, cardItem, listTable, withoutPrimary, findPrimary, isOdds, listSteps, goTo */
/* exported describePage, describeDoor */
"use strict";

const RECAPS_OFFERED = 20;
const ODDS_IN_ROWS = 3;

/** @typedef {{ body: Item[], foot: Item[] }} Page */

/**
 * @param {"h1" | "h2" | "p"} tag
 * @param {string} text
 * @returns {Item}
 */
function textItem(tag, text) {
  return { key: `${tag} ${text}`, make: () => make(tag, "", [text]) };
}

/**
 * @param {View} view
 * @param {string} part
 * @param {string} title
 * @returns {Item[]}
 */
function listSection(view, part, title) {
  return view[part].length > 0 ? [textItem("h2", title), panelItem(part, view[part], "card entries")] : [];
}

/**
 * @param {string} label
 * @param {string} page
 * @param {string} classes
 * @returns {Item}
 */
function goItem(label, page, classes) {
  return {
    key: `go ${classes}`,
    make: () => make("button", classes),
    update(element) {
      setText(element, label);
      element.onclick = () => goTo(page);
    },
  };
}

/**
 * @param {string} label
 * @param {string} path
 * @returns {Item}
 */
function downloadItem(label, path) {
  return { key: path, make: () => Object.assign(make("a", "chip wide", [label]), { href: path, download: "" }) };
}

/** @returns {Item} */
function bringItem() {
  /** @type {(file: File) => void} */
  const bring = (file) => {
    link.post("/bring", "application/xml", file).then((reply) => toast(reply.error), () => toast(_("The file did not reach the table")));
  };

  return {
    key: "bring",
    make: () => Object.assign(makeFileButton(_("Bring a File"), ".xml,application/xml,text/xml", bring), { className: "chip file wide" }),
  };
}

/**
 * @param {string} sample
 * @returns {Item}
 */
function realDiceItem(sample) {
  return {
    key: "dice",
    make() {
      const input = Object.assign(make("input", "real-dice"), { value: pressing.dice, autocomplete: "off" });

      input.setAttribute("aria-label", _("Real Dice"));
      input.oninput = () => (pressing.dice = input.value.trim());
      input.onkeydown = (event) => {
        if (event.keyCode === 13) /** @type {HTMLElement} */ (input.nextElementSibling).click();
      };
      return input;
    },
    update(element) {
      setAttribute(element, "placeholder", _("Real dice: %s", sample));
      setAttribute(element, "inputmode", /^\d+$/.test(sample) ? "numeric" : undefined);
      if (!pressing.dice) /** @type {HTMLInputElement} */ (element).value = "";
    },
  };
}

/**
 * @param {View} view
 * @param {string} part
 * @returns {Item[]}
 */
function listPrimary(view, part) {
  const primary = findPrimary(view[part]);

  return primary ? (primary.sample_dice ? [realDiceItem(primary.sample_dice)] : []).concat(makeControlItem(primary, part)) : [];
}

/**
 * @param {number} evening
 * @returns {Item}
 */
function recapItem(evening) {
  return {
    key: `recap ${evening}`,
    make() {
      const element = make("details", "card", [make("summary", "", [_("Recap of evening %s", evening)]), make("div")]);

      element.addEventListener("toggle", () => {
        if (!element.open) return;

        fetch(`/recap/${evening}`, { credentials: "same-origin" })
          .then((reply) => reply.json())
          .then((reply) => (reply.recap ? showPanel(child(element, 1), reply.recap, "") : toast(reply.error)))
          .catch(() => toast(_("Cut off from the table. Trying again…")));
      });
      return element;
    },
  };
}

/**
 * @param {View} view
 * @param {string} part such as "step-2"
 * @returns {Page}
 */
function describeStep(view, part) {
  const steps = view.about.steps;
  const number = Number(part.split("-")[1]);
  const last = number + 1 >= steps.length;
  const seated = view.about.role === "player";
  const body = [textItem("h1", steps[number]), panelItem(part, view[part], "form")];
  const back = number > 0 ? [goItem(_("Back"), `step-${number - 1}`, "chip")] : [];

  if (!last) {
    const extras = !seated && number === 0 ? [panelItem("lobby", withoutPrimary(view.lobby))] : [];

    return { body: body.concat(extras), foot: back.concat(goItem(_("Next: %s", steps[number + 1]), `step-${number + 1}`, "main")) };
  }

  if (seated) return { body, foot: back.concat(goItem(_("Done"), "sheet", "main")) };

  // Word from the Guide goes first.
  body.push(downloadItem(_("Download the File"), "/character.xml"));
  body.splice(view.lobby[0].controls[0].kind === "label" ? 1 : body.length, 0, panelItem("lobby", withoutPrimary(view.lobby)));
  return { body, foot: back.concat(listPrimary(view, "lobby")) };
}

/**
 * The card scrolls away as a roll is set up, so its gauge is beside the odds too.
 * @param {Card} card
 * @returns {Item[]}
 */
function listGlance(card) {
  const gauge = /** @type {Control[]} */ ([]).concat(...card.card.map((group) => group.controls)).find(({ kind }) => kind === "gauge");

  return (gauge ? [gauge] : []).map((control) => ({
    key: "glance",
    source: control,
    make: () => make("div", "glance"),
    update(element) {
      setAttribute(element, "aria-hidden", true);
      patch(element, makeControlItem(control, "own"));
    },
  }));
}

/** @type {Object<string, (view: View) => Page>} each under a part that only it has */
const pages = {
  own(view) {
    const own = /** @type {Card} */ (view.own);
    const primary = findPrimary(view.bar);
    /** @type {Group[]} the next roll's, which would mislead over any other main button */
    const odds = (primary && !primary.sample_dice ? [] : view.bar)
      .map(/** @param {Group} group */ (group) => ({ caption: "", controls: group.controls.filter(isOdds) }));
    /** @type {(group: Group) => boolean} */
    const isLong = (group) => group.controls.length > ODDS_IN_ROWS;

    return {
      body: [
        cardItem(own, "own"),
        panelItem("own", own.menu.concat(own.downtime || []), "chores", own),
        panelItem("result", view.result),
        panelItem("bar", withoutPrimary(view.bar, listSteps(view.result)), "", view.bar),
        panelItem("scene", view.scene),
        panelItem("side", view.side, "card"),
      ],
      foot: [
        ...(odds.some((group) => group.controls.length > 0) ? listGlance(own) : []),
        panelItem("bar", odds, odds.some(isLong) ? "odds abreast" : "odds", view.bar),
        ...listPrimary(view, "bar"),
      ],
    };
  },

  strengths: (view) => ({
    body: [
      panelItem("stats", view.stats),
      ...listSection(view, "strengths", _("Good At")),
      ...listSection(view, "gear", _("Carried")),
      ...listSection(view, "traits", _("What They Have")),
      goItem(_("Edit the Character"), "step-0", "chip wide"),
      downloadItem(_("Download the PDF"), "/sheet.pdf"),
      downloadItem(_("Download the File"), "/character.xml"),
      bringItem(),
      panelItem("lobby", view.lobby),
    ],
    foot: [],
  }),

  cards: (view) => ({ body: listTable(view), foot: view.showing.length > 0 ? [] : listPrimary(view, "stage") }),

  known(view) {
    const count = view.about.evenings;
    const recaps = Array.from({ length: Math.min(count, RECAPS_OFFERED) }, (item, index) => recapItem(count - index));

    return { body: [panelItem("notes", view.notes, "entries"), panelItem("known", view.known, "card entries")].concat(recaps), foot: [] };
  },
};

/**
 * The server decides which parts a browser has, and so which page this is.
 * @param {View} view
 * @returns {Page}
 */
function describePage(view) {
  const part = Object.keys(view).find((key) => key in pages || key.startsWith("step-"));

  if (part) return part in pages ? pages[part](view) : describeStep(view, part);

  return { body: [textItem("h1", view.about.name), panelItem("lobby", view.lobby, "seats"), bringItem()], foot: [] };
}

/**
 * @param {boolean} wasKnown until just now
 * @returns {Page} for a browser that the table does not know
 */
function describeDoor(wasKnown) {
  const makeForm = () => {
    const input = Object.assign(make("input"), { inputMode: "numeric", autocomplete: "off" });
    const field = make("label", "field text", [make("span", "caption", [_("The code for a display")]), input]);
    const form = make("form", "card", [field, make("button", "main", [_("Show the Table")])]);

    form.onsubmit = (event) => {
      event.preventDefault();
      input.select();
      link.post("/code", "text/plain", input.value).then((reply) => (reply.ok ? location.replace("/") : toast(reply.error)),
        () => toast(_("Cut off from the table. Trying again…")));
    };
    return form;
  };
  const advice = location.pathname === "/"
    ? _("Scan the Guide’s code to join")
    : _("This invitation is no longer good. Ask the Guide for the new one.");
  const reason = wasKnown ? [textItem("p", _("The Guide has removed this device, or renewed the invitation."))] : [];

  return { body: [textItem("h1", "Echoes"), ...reason, textItem("p", advice), { key: "code", make: makeForm }], foot: [] };
}
