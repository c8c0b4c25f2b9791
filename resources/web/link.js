// SPDX-License-Identifier: GPL-3.0-or-later

// The line to the table. It comes back by itself, and sends one request at a time, as often as it takes.

/* global _, toast */
/* exported link */
"use strict";

const SILENCE_MS = 25000; // the server beats every ten seconds
const RETRY_MS = 1000;
const REPLY_MS = 4000;
const CATCH_UP_MS = 2000;

// A tap that is older than this would surprise the table.
const GIVE_UP_MS = 20000;

const link = (() => {
  /** @type {EventSource | undefined} */
  let source;
  /** @type {Object<string, number>} */
  let stamps = {};
  /** @type {Promise<unknown>} */
  let line = Promise.resolve();
  let timer = 0;
  let caughtUp = () => {};

  const self = {
    page: "play",
    /** @type {View | undefined} */
    view: undefined,
    online: false,
    /** @type {(changed?: string[]) => void} with the names of the parts that differ, unless all is new */
    onView: () => {},
    /** @type {(state: "online" | "offline" | "stranger") => void} */
    onState: () => {},
    open,
    ask,
    post,
  };

  /** @param {"online" | "offline" | "stranger"} state */
  function setState(state) {
    self.online = state === "online";
    self.onState(state);
  }

  function close() {
    clearTimeout(timer);
    if (source) source.close();
    source = undefined;
  }

  /**
   * Unlike fetch(), this can time out in old browsers, and its reply costs the page one task.
   * @param {string} path
   * @param {number} patience
   * @param {string} [type] of what is posted
   * @param {string | Blob} [body]
   * @returns {Promise<XMLHttpRequest>} once it is answered
   */
  function send(path, patience, type, body) {
    const request = new XMLHttpRequest();

    request.open(type ? "POST" : "GET", path);
    request.timeout = patience;
    if (type) request.setRequestHeader("Content-Type", type);
    request.send(body);

    return new Promise((resolve, reject) => {
      request.onloadend = () => (request.status ? resolve(request) : reject(new Error("no reply")));
    });
  }

  // A stream does not say why it failed.
  function recover() {
    const retry = () => {
      setState("offline");
      close();
      timer = setTimeout(open, RETRY_MS);
    };

    close();
    send("/hello", REPLY_MS).then((reply) => {
      if (reply.status === 401) setState("stranger");
      else if (!source) retry();
    }, () => source || retry());
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(recover, SILENCE_MS);
  }

  /** @param {MessageEvent} message */
  function receive(message) {
    const event = JSON.parse(message.data);

    self.view = event.view || Object.assign(self.view || {}, event.changes);
    stamps = Object.assign(stamps, event.stamps);
    expectMore();
    setState("online");
    self.onView(event.changes && Object.keys(event.changes).filter((part) => part !== "done"));
    caughtUp();
  }

  // A browser has few connections to one server, so a page that is out of sight gives its own up.
  function open() {
    close();
    if (document.hidden) return;

    source = new EventSource(`/events?page=${self.page}`);
    source.onmessage = receive;
    source.onerror = recover;
    source.addEventListener("beat", expectMore);
    timer = setTimeout(recover, REPLY_MS);
  }

  /**
   * @param {string} path
   * @param {string} type
   * @param {string | Blob} body
   * @param {number} [patience]
   * @returns {Promise<Reply>}
   */
  function post(path, type, body, patience) {
    return send(path, patience || GIVE_UP_MS, type, body).then((reply) => JSON.parse(reply.responseText));
  }

  /**
   * Its id lets the server tell a repeat from a second tap.
   * @param {string} body
   * @param {number} deadline
   * @returns {Promise<Reply>}
   */
  function deliver(body, deadline) {
    return post("/do", "application/json", body, REPLY_MS).catch(() => {
      if (self.online) recover();
      if (Date.now() > deadline) return { ok: false, error: _("The table did not answer. Look before you try again.") };

      return new Promise((resolve) => setTimeout(resolve, RETRY_MS)).then(() => deliver(body, deadline));
    });
  }

  /**
   * @param {string} id
   * @returns {Promise<void>} kept once the view shows what that request did
   */
  function catchUp(id) {
    return new Promise((resolve) => {
      caughtUp = () => self.view && self.view.done === JSON.stringify(id) && resolve();
      setTimeout(resolve, CATCH_UP_MS);
      caughtUp();
    });
  }

  /**
   * The request is made when its turn comes, so a quick second tap is about what the first has left.
   * @param {(stamps: Object<string, number>) => TableRequest | undefined} makeRequest
   * @returns {Promise<Reply>}
   */
  function ask(makeRequest) {
    const deadline = Date.now() + GIVE_UP_MS;
    const done = line.then(() => {
      const request = makeRequest(stamps);
      const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

      if (!request) return { ok: false };

      return deliver(JSON.stringify(Object.assign({ id }, request)), deadline).then((reply) => {
        toast(reply.error);
        return catchUp(id).then(() => reply);
      });
    });

    line = done;
    return done;
  }

  document.addEventListener("visibilitychange", open);
  window.addEventListener("online", open);
  window.addEventListener("offline", recover);
  return self;
})();
