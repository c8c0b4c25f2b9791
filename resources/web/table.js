// SPDX-License-Identifier: GPL-3.0-or-later

// The table as everyone sees it, on a phone or a TV: cards, a handout, or the stage.

/* global _, make, child, setText, setAttribute, patch, showPanel, makeControlItem, figureAddress, pictureAddress */
/* exported panelItem, cardItem, listTable, fitDisplay, withoutPrimary, findPrimary, isOdds, listSteps */
"use strict";

const SMALLEST_FONT = 6;

/**
 * @param {string} part
 * @param {Group[] | undefined} groups
 * @param {string} [classes]
 * @param {object} [source] what the groups were picked from
 * @returns {Item}
 */
function panelItem(part, groups, classes, source) {
  return {
    key: `${part} ${classes}`,
    source: source || groups,
    make() {
      const element = make("section", `part-${part} ${classes || ""}`);

      setAttribute(element, "aria-live", part === "result" ? "polite" : undefined);
      return element;
    },
    update: (element) => showPanel(element, groups, part),
  };
}

/**
 * @param {Control} control
 * @returns {boolean}
 */
function isOdds(control) {
  return control.kind === "chance" || (control.kind === "grid" && (control.groups || []).some((row) => row.controls.some(isOdds)));
}

/**
 * @param {Control} control
 * @returns {string} what it does, or nothing if it is only to be read
 */
function nameStep(control) {
  return control.kind === "menu" ? control.label : JSON.stringify(control.request) || "";
}

/**
 * @param {Group[]} results
 * @returns {string[]} what can be done from their cards
 */
function listSteps(results) {
  /** @type {(groups: Group[] | undefined) => Control[]} */
  const flatten = (groups) => /** @type {Control[]} */ ([]).concat(...(groups || []).map((group) => group.controls));

  return /** @type {Control[]} */ ([]).concat(...flatten(results).map((card) => flatten(card.groups))).map(nameStep).filter(Boolean);
}

/**
 * The main button goes where the thumb is, under its odds.
 * @param {Group[] | undefined} groups
 * @param {string[]} [elsewhere] steps that the page has already
 * @returns {Group[]}
 */
function withoutPrimary(groups, elsewhere) {
  /** @type {(control: Control) => boolean} */
  const stays = (control) => !control.primary && !isOdds(control) && !(elsewhere && elsewhere.indexOf(nameStep(control)) >= 0);

  return (groups || [])
    .map((group) => ({ caption: group.caption, controls: group.controls.filter(stays) }))
    .filter((group) => group.controls.length > 0);
}

/**
 * @param {Group[] | undefined} groups
 * @returns {Control | undefined}
 */
function findPrimary(groups) {
  for (const group of groups || []) {
    for (const control of group.controls) {
      const found = control.primary ? control : control.kind === "gauge" ? findPrimary(control.groups) : undefined;

      if (found) return found;
    }
  }

  return undefined;
}

/**
 * @param {Card} card
 * @returns {Item}
 */
function faceItem(card) {
  return card.portrait
    ? { key: card.portrait, make: () => Object.assign(make("img", "face"), { src: pictureAddress(card.id, card.portrait), alt: "" }) }
    : { key: card.name, make: () => make("span", `face color-${card.color}`, [card.initials]) };
}

/**
 * Its figures go beside the rest.
 * @param {Card} card
 * @param {string} part
 * @returns {Item}
 */
function cardItem(card, part) {
  /** @type {(wanted: boolean) => Group[]} */
  const sift = (wanted) => card.card
    .map(({ caption, controls }) => ({ caption, controls: controls.filter(({ kind }) => /^(gauge|dial)$/.test(kind) === wanted) }))
    .filter((group) => group.controls.length > 0);

  return {
    key: card.id,
    source: card,
    make: () => make("article", "", [
      make("header", "", [make("span"), make("h2")]),
      make("div", "body", [make("div", "figures"), make("div", "facts")]),
    ]),
    update(element) {
      const hasGrid = card.card.some((group) => group.controls.some(({ kind }) => kind === "grid"));
      const states = [card.npc && "npc", card.has_turn && "turn", (card.out || card.absent) && "away", hasGrid && "tabular"];

      setAttribute(element, "class", `seat card ${states.filter(Boolean).join(" ")}`);
      setAttribute(child(child(element, 0), 0), "aria-hidden", true);
      patch(child(child(element, 0), 0), [faceItem(card)]);
      setText(child(child(element, 0), 1), card.name);
      showPanel(child(child(element, 1), 0), sift(true), part);
      showPanel(child(child(element, 1), 1), sift(false), part);
    },
  };
}

/**
 * @param {Card[]} cards
 * @param {string} kind
 * @returns {Item}
 */
function cardsItem(cards, kind) {
  return {
    key: kind,
    make: () => make("section"),
    update(element) {
      const across = cards.length <= 4 ? cards.length : Math.min(5, Math.ceil(cards.length / 2));

      setAttribute(element, "class", `cards ${kind} across-${across}`);
      patch(element, cards.map((card) => cardItem(card, "cards")));
    },
  };
}

/**
 * @param {Control} gauge
 * @returns {Item}
 */
function bystanderItem(gauge) {
  return {
    key: gauge.label,
    make: () => make("div", "bystander", [make("div"), make("div")]),
    update(element) {
      patch(child(element, 0), makeControlItem(gauge, "stage"));
      showPanel(child(element, 1), gauge.groups, "stage");
    },
  };
}

/**
 * @param {Control[]} gauges the owner's first
 * @returns {Item}
 */
function stageItem(gauges) {
  const lead = gauges[0];

  return {
    key: `stage ${lead.label}`,
    make: () => make("section", "stage dark", [
      make("div", "act", [make("div", "owner", [make("div"), make("h2")]), make("div", "words")]),
      make("div", "others"),
    ]),
    update(element) {
      const act = child(element, 0);

      element.style.backgroundImage = `url("${figureAddress(innerWidth > innerHeight ? "wide" : "tall", { motif: lead.motif }, element)}")`;
      element.classList.toggle("wave", Boolean(lead.active));
      setAttribute(child(act, 1), "aria-live", "polite");
      patch(child(child(act, 0), 0), makeControlItem(lead, "stage"));
      setText(child(child(act, 0), 1), lead.label);
      showPanel(child(act, 1), withoutPrimary(lead.groups), "stage");
      patch(child(element, 1), gauges.slice(1).map(bystanderItem));
    },
  };
}

/**
 * A handout comes before the stage, and the stage before the cards.
 * @param {View} view
 * @returns {Item[]}
 */
function listTable(view) {
  const cards = view.cards || [];
  /** @type {Control[]} */
  const gauges = [].concat(...view.stage.map(/** @param {Group} group */ (group) => group.controls));
  const headline = view.about.turn ? _("%s has the turn", view.about.turn) : view.about.name;

  if (view.showing.length > 0) return [panelItem("showing", view.showing, "curtain")];
  if (gauges.length > 0) return [stageItem(gauges)];

  return [
    { key: "headline", make: () => make("h1", "headline"), update: (element) => setText(element, headline) },
    panelItem("side", view.side, "card"),
    panelItem("scene", view.scene),
    cardsItem(cards.filter((card) => !card.npc), "party"),
    cardsItem(cards.filter((card) => card.npc), "npcs"),
    panelItem("result", view.result),
  ];
}

/**
 * Nobody scrolls a TV, so everything shrinks until it fits.
 * @param {HTMLElement} page
 */
function fitDisplay(page) {
  const root = document.documentElement;
  let size = Math.min(innerWidth / 56, innerHeight / 31);

  page.classList.toggle("staged", page.querySelector(".stage") !== null);
  do {
    root.style.fontSize = `${size}px`;
    size *= 0.94;
  } while (size > SMALLEST_FONT && (page.scrollHeight > page.clientHeight + 1 || page.scrollWidth > page.clientWidth + 1));
}
