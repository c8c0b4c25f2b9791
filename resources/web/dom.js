// SPDX-License-Identifier: GPL-3.0-or-later

// Elements that outlive updates, so that the focus and what is being typed do too. All text goes in as text.

/* exported _, setWords, make, setText, setAttribute, child, patch, toast, byId */
"use strict";

const TOAST_MS = 5000;

/** @type {Object<string, string>} */
let words = {};
let toastTimer = 0;

/** @param {Object<string, string>} translations */
function setWords(translations) {
  words = translations;
}

/**
 * The server finds the texts by this mark, and translates them.
 * @param {string} text
 * @param {string | number} [filler] for its %s
 * @returns {string}
 */
function _(text, filler) {
  return (words[text] || text).replace("%s", () => String(filler));
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [classes]
 * @param {(Node | string)[]} [children]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, classes, children) {
  const element = document.createElement(tag);

  if (classes) element.className = classes;
  for (const item of children || []) element.appendChild(typeof item === "string" ? document.createTextNode(item) : item);
  return element;
}

/**
 * @param {Element} element
 * @param {number} index
 * @returns {Kept}
 */
function child(element, index) {
  return /** @type {Kept} */ (element.children[index]);
}

/**
 * A screen reader would read out a live region again, even for the same words.
 * @param {Element} element
 * @param {string | undefined} text
 */
function setText(element, text) {
  if (element.textContent !== (text || "")) element.textContent = text || "";
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | undefined} value undefined takes it away
 */
function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Makes the children of an element those of the items. What goes is removed first, so that what stays is not moved.
 * @param {HTMLElement} parent
 * @param {Item[]} items
 */
function patch(parent, items) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {Map<string | undefined, Kept>} */
  const kept = new Map();
  const keys = items.map((item) => {
    counts.set(item.key, (counts.get(item.key) || 0) + 1);
    return `${item.key}#${counts.get(item.key)}`;
  });
  const wanted = new Set(keys);

  for (const element of /** @type {Kept[]} */ (Array.from(parent.children))) {
    if (wanted.has(element.key || "")) kept.set(element.key, element);
    else parent.removeChild(element);
  }

  items.forEach((item, index) => {
    const element = kept.get(keys[index]) || item.make();

    element.key = keys[index];
    // What has the focus would lose it if it were moved, so the others make way.
    while (element.contains(document.activeElement) && parent.children[index] !== element) parent.appendChild(parent.children[index]);
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] || null);
    if (item.update && !(item.source && item.source === element.source)) item.update(element);
    element.source = item.source;
  });
}

/** @param {string | undefined} text */
function toast(text) {
  setText(byId("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => setText(byId("toast"), ""), TOAST_MS);
}
