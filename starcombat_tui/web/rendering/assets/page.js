// Follows the fight. The server draws each scene; this swaps it in, and shows one player their own part of it.
"use strict";

const SILENCE_MS = 8000; // The server gives a sign of life every three seconds.
const GRACE_MS = 1500; // A stream that is only being renewed is not worth a warning.
const RETRY_MS = 1000;

const scene = document.getElementById("scene");
const touch = document.getElementById("touch");
const spoken = document.getElementById("spoken");
const drawn = new Map([...scene.children].map((part) => [part.id, part.outerHTML]));
let seat = remembered();
let said = [];
let known = [];
let stream, watchdog, retry, warning;

function remembered() {
  try {
    return JSON.parse(localStorage.getItem("seat")) || {};
  } catch {
    return {};
  }
}

function take(option) {
  seat = { key: option.value, name: option.dataset.name };
  try {
    localStorage.setItem("seat", JSON.stringify(seat));
  } catch {
    // A private window forgets the choice, and nothing more.
  }
}

function showSeat() {
  const chooser = document.getElementById("seat");
  const options = chooser ? [...chooser.options] : [];
  // One name gone and one new in its place is a renaming.
  const names = options.map((each) => each.value);
  const changed = names.length === known.length ? options.filter((each, place) => each.value !== known[place]) : [];
  if (changed.length === 1 && known[changed[0].index] === seat.key) take(changed[0]);
  known = names;
  // A character keeps their name from scene to scene, though they may change ship.
  const namesakes = options.filter((each) => seat.name && each.dataset.name === seat.name);
  const picked = namesakes.find((each) => each.value === seat.key) || (namesakes.length === 1 ? namesakes[0] : null);
  if (chooser) chooser.value = picked ? picked.value : "";
  for (const card of scene.querySelectorAll("[data-seat]")) card.hidden = card.dataset.seat !== picked?.value;
  // A player sees the ranges from their own ship only.
  const lanes = [...scene.querySelectorAll("[data-ships]")];
  const own = lanes.find((lane) => lane.dataset.ships.split(" ").includes(picked?.dataset.ship));
  for (const lane of lanes) lane.classList.toggle("not-theirs", Boolean(own) && lane !== own);
}

// A screen reader is told only what is new: the latest event, and this player's next roll.
function speak() {
  const now = [...scene.querySelectorAll("[data-spoken]")]
    .filter((each) => !each.closest("[hidden]"))
    .map((each) => each.textContent.replace(/\s+/g, " ").trim());
  const fresh = now.filter((each) => !said.includes(each));
  if (fresh.length || now.length < said.length) spoken.textContent = fresh.join(" ");
  said = now;
}

function show(html) {
  const parts = [...new DOMParser().parseFromString(html, "text/html").body.children];
  const nameOf = (details) => details.id || details.dataset.name;
  const opened = [...scene.querySelectorAll("details[open]")].map(nameOf);
  if (parts.map((part) => part.id).join() !== [...drawn.keys()].join()) {
    drawn.clear();
    scene.replaceChildren();
  }
  // What has not changed is left alone, so that an open menu or the reader's place is kept.
  for (const part of parts) {
    if (drawn.get(part.id) === part.outerHTML) continue;
    const old = drawn.has(part.id) && document.getElementById(part.id);
    drawn.set(part.id, part.outerHTML);
    if (old) old.replaceWith(part);
    else scene.append(part);
  }
  for (const details of scene.querySelectorAll("details")) details.open = opened.includes(nameOf(details));
  document.title = scene.querySelector("h1").textContent;
  showSeat();
  speak();
}

function tell(trouble) {
  if (touch.textContent !== trouble) touch.textContent = trouble;
  document.body.classList.toggle("stale", Boolean(trouble));
}

async function warn() {
  warning = null;
  const reply = await fetch("icon.svg", { signal: AbortSignal.timeout?.(GRACE_MS) }).catch(() => null);
  if (stream.readyState === EventSource.OPEN) return;
  if (reply?.status === 404) tell("This address no longer works. Ask the GM for the new one.");
  else tell("Out of touch with the GM's laptop. This may be out of date. Trying again…");
}

function lost() {
  stream.close();
  clearTimeout(watchdog);
  clearTimeout(retry);
  warning ||= setTimeout(warn, GRACE_MS);
  retry = setTimeout(connect, RETRY_MS);
}

function connect() {
  stream?.close();
  clearTimeout(retry);
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE_MS);
  stream = new EventSource("events");
  // A stream that was working may only have reached its age, so the first try is at once.
  let hasWorked = false;
  stream.onerror = () => (hasWorked ? connect() : lost());
  stream.onmessage = (message) => {
    hasWorked = true;
    clearTimeout(watchdog);
    clearTimeout(warning);
    warning = null;
    watchdog = setTimeout(lost, SILENCE_MS);
    tell("");
    const html = JSON.parse(message.data);
    if (html) show(html);
  };
}

scene.addEventListener("change", (event) => {
  take(event.target.selectedOptions[0]);
  showSeat();
  speak();
});
// A phone that wakes may hold a connection that is long dead.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
showSeat();
connect();
