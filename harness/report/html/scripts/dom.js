// Build elements. Strings always become text nodes, so nothing in a run can turn into markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `el("td.number", {title}, ...children)`. The attributes may be left out; children that are false or empty are. */
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  const node = fill(document.createElement(tag), attributes, children);
  if (classes.length) node.classList.add(...classes.filter(Boolean));
  return node;
}

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const find = (selector) => document.querySelector(selector);
const replace = (node, ...children) => node.replaceChildren(...present(children));
const separated = (items, separator) => present(items).flatMap((item, place) => (place ? [separator, item] : [item]));
const breakable = (text, after) => text.split(new RegExp(`(?<=[${after}])`)).flatMap((part) => [el("wbr"), part]);
const unseen = (text) => el("span.unseen", text);

/** Only an http(s) address becomes a link. */
function outsideLink(address) {
  if (!/^https?:\/\/[^\s/]\S*$/i.test(address)) return el("span", address);
  return el("a", { href: address, rel: "noopener noreferrer" }, address.replace(/^https?:\/\//i, ""));
}

function copyable(text, what) {
  const code = el("pre", { tabindex: 0 }, text);
  async function copy({ currentTarget: button }) {
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected"; // a page served over plain http has no clipboard
    }
  }
  return el("div.copyable", code, el("button", { type: "button", "aria-label": `Copy ${what}`, click: copy }, "Copy"));
}

function table(selector, label, headings, rows) {
  const head = el(
    "thead",
    el(
      "tr",
      headings.map((heading) => el("th", { scope: "col" }, heading)),
    ),
  );
  const whole = el(`table${selector}`, { "aria-label": label }, head, el("tbody", rows));
  const holder = el("div.scrolls", whole);
  overflows.observe(holder);
  return holder;
}

const overflows = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    target.classList.toggle("wide", target.scrollWidth > target.clientWidth);
    if (!target.isConnected) overflows.unobserve(target);
  }
});

const rowHeading = (...children) => el("th", { scope: "row" }, children);
