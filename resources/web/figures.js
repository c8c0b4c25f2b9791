// SPDX-License-Identifier: GPL-3.0-or-later

// The looks of what is drawn. Gauges, dials and dice are the server's pictures, from the app's own painters.

/* global _, make, child, setText, setAttribute, patch, press, showPanel */
/* exported figureLooks, figureAddress, pictureAddress, darkStyle */
"use strict";

const darkStyle = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {string} figure
 * @param {Object<string, string | number | boolean | undefined>} facts
 * @param {Element} place
 * @returns {string}
 */
function figureAddress(figure, facts, place) {
  const all = Object.assign({ dark: darkStyle.matches || place.closest(".dark") !== null }, facts);
  const pairs = Object.keys(all).map((key) => {
    const value = /** @type {Object<string, any>} */ (all)[key];

    return value ? `${key}=${encodeURIComponent(value === true ? 1 : value)}` : "";
  });

  return `/figure/${figure}?${pairs.filter(Boolean).join("&")}`;
}

/**
 * @param {string} id
 * @param {string | undefined} version
 * @returns {string}
 */
function pictureAddress(id, version) {
  return `/picture/${encodeURIComponent(id)}?${version}`;
}

/**
 * @param {Element} image
 * @param {string} address
 * @param {string} words
 */
function showImage(image, address, words) {
  setAttribute(image, "src", address);
  setAttribute(image, "alt", words);
}

/**
 * @param {Control} control
 * @returns {string}
 */
function readCount(control) {
  return `${control.name || control.label}: ${control.marked}/${control.count}`;
}

/**
 * @param {Die[] | undefined} dice
 * @param {string | undefined} bonus
 * @returns {Item[]}
 */
function listDice(dice, bonus) {
  /** @type {Item[]} */
  const items = (dice || []).map(({ face, sides, look }) => ({
    key: "die",
    make: () => make("img", "die"),
    update: (image) => showImage(image, figureAddress("die", { face, sides, look }, image), String(face)),
  }));

  return bonus ? items.concat({ key: `bonus ${bonus}`, make: () => make("b", "", [bonus]) }) : items;
}

/**
 * A marked box is cleared, with those after it.
 * @param {Kept} track
 * @param {number} number counting from 1
 */
function pressBox(track, number) {
  press(track, (control) => (number <= (control.marked || 0) ? number - 1 : number));
}

/** @type {Object<string, Look>} */
const figureLooks = {
  gauge: {
    make: () => make("div", "gauge", [make("img"), make("span")]),
    update(element, control) {
      const facts = { marked: control.marked, count: control.count, fading: control.fading, out: control.out };

      showImage(child(element, 0), figureAddress("gauge", facts, element), readCount(control));
      setText(child(element, 1), control.state);
    },
  },

  dial: {
    make: () => make("img", "dial"),
    update(element, control) {
      const { label, value, marked, count, ink, round, pool } = control;
      const address = figureAddress("dial", { label, value, marked, count, ink, round, pool }, element);

      showImage(element, address, pool ? readCount(control) : `${label} ${value}`);
    },
  },

  track: {
    make: () => make("div", "track", [make("span", "caption"), make("span")]),
    update(element, control) {
      const boxes = child(element, 1);
      let count = 0;

      setText(child(element, 0), control.status ? control.label : "");
      setAttribute(element, "class", control.doubling ? "track doubling" : "track");
      setAttribute(boxes, "class", `boxes ink-${control.ink}`);
      setAttribute(boxes, "role", control.enabled ? "group" : "img");
      setAttribute(boxes, "aria-label", readCount(control));
      patch(boxes, (control.boxes || []).map((box) => {
        const number = box === "gap" ? 0 : ++count;
        const pressable = Boolean(control.enabled && number);

        return {
          key: pressable ? `box ${number}` : "box",
          make: () => Object.assign(make(pressable ? "button" : "i"), { onclick: pressable ? () => pressBox(element, number) : null }),
          update(item) {
            setAttribute(item, "class", `box ${box}`);
            setAttribute(item, "aria-label", pressable ? `${control.label} ${number}` : undefined);
          },
        };
      }));
    },
  },

  chance: {
    make: () => make("div", "", [make("span"), make("span", "meter", [make("i")]), make("b")]),
    update(element, control) {
      setAttribute(element, "class", `chance ${control.tone || ""}`);
      setText(child(element, 0), control.label);
      child(child(element, 1), 0).style.width = `${100 * (control.chance || 0)}%`;
      setText(child(element, 2), String(control.value));
    },
  },

  picture: {
    make: () => make("img", "picture"),
    update: (element, control) => showImage(element, pictureAddress(String(control.value), control.version), control.label),
  },

  avatar: {
    make: () => make("span"),
    update(element, control) {
      setAttribute(element, "class", `picture face color-${control.color}`);
      setAttribute(element, "aria-hidden", true);
      setText(element, control.initials || "");
    },
  },

  result: {
    make: () => make("article", "", [make("h3"), make("div", "dice"), make("div")]),
    update(element, control) {
      const theirs = listDice(control.against_dice, control.against_bonus);
      /** @type {Item[]} */
      const between = theirs.length ? [{ key: "against", make: () => make("span", "dim", [_("against")]) }] : [];

      setAttribute(element, "class", control.active ? "result card waiting" : "result card");
      setText(child(element, 0), control.label);
      patch(child(element, 1), listDice(control.dice, control.bonus).concat(between, theirs));
      showPanel(child(element, 2), control.groups, element.partName);
    },
  },
};
