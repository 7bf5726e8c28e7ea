// Users' text only ever enters the page through `append`, as text.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (text, onclick, attributes = {}) => html("button", { type: "button", onclick, ...attributes }, text);

export function coloured(node, colour) {
  if (colour) node.style.setProperty("--colour", colour);
  return node;
}

// What stays the same is left alone, so that it keeps its focus, its selection and its pictures.
const lastShown = new WeakMap();
export function fill(holder, data, children) {
  const text = JSON.stringify(data);
  if (lastShown.get(holder) === text) return false;
  lastShown.set(holder, text);
  holder.replaceChildren(...children(data));
  return true;
}

// Messages quote what to type between backticks.
export function sentence(text) {
  const parts = (text.charAt(0).toUpperCase() + text.slice(1)).split(/`([^`]+)`/);
  return parts.map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

// The address keeps the token, the tab and the scenario through a reload.
export const remembered = (key) => new URLSearchParams(location.hash.slice(1)).get(key);
export function remember(key, value) {
  const all = new URLSearchParams(location.hash.slice(1));
  all.set(key, value);
  history.replaceState(null, "", `#${all}`);
}

export async function fetchJson(address) {
  return (await fetch(address)).json();
}

export const words = await fetchJson("words");

export const worded = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

let fading;
export function refuse(reason) {
  byId("refusal").replaceChildren(...sentence(reason ?? ""));
  byId("refusal").hidden = !reason;
  clearTimeout(fading);
  fading = setTimeout(() => (byId("refusal").hidden = true), 9000);
}

// Every answer is an object. One that was refused says why.
export async function post(address, request) {
  try {
    const headers = { "Content-Type": "application/json", "X-Playproof-Token": remembered("token") ?? "" };
    return await (await fetch(address, { method: "POST", headers, body: JSON.stringify(request) })).json();
  } catch {
    return { refusal: words.unanswered };
  }
}
