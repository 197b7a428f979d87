// Words and elements. Text enters the document only as text nodes, so nothing that a user typed is markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} className @param {() => void} action @param {(Node | string)[]} children */
export function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/**
 * @typedef {object} Action
 * @property {(Node | string)[]} label
 * @property {(event: MouseEvent) => unknown} run
 * @property {string} [className]
 * @property {string} [title]
 * @property {boolean} [isCurrent]
 */

/**
 * Fills an element with buttons, each in an item if it is a list. Those that it has are used again, since a
 * click is lost if its button is replaced while it is down, and so is the keyboard's focus.
 * @param {string} id @param {Action[]} actions
 */
export function showButtons(id, actions) {
  const holder = byId(id);
  while (holder.children.length > actions.length) holder.lastElementChild?.remove();
  while (holder.children.length < actions.length) {
    const made = Object.assign(element("button", ""), { type: "button" });
    holder.append(holder instanceof HTMLOListElement ? element("li", "", made) : made);
  }
  const buttons = holder.querySelectorAll("button");
  for (const [index, { label, run, className = "", title = "", isCurrent = false }] of actions.entries()) {
    const shown = /** @type {HTMLButtonElement} */ (buttons[index]);
    Object.assign(shown, { className, title, onclick: run, ariaCurrent: String(isCurrent) });
    shown.replaceChildren(element("span", "", ...label));
  }
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** An input, a select, a text area or a button. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} digits */
const raised = (digits) => digits.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));

/** 1,024 or 1.3×10³⁰. @param {bigint} number */
export function roughly(number) {
  const digits = (number < 0n ? -number : number).toString();
  if (digits.length <= 9) return number.toLocaleString("en");
  return `${number < 0n ? "-" : ""}${digits[0]}.${digits[1]}×10${raised(String(digits.length - 1))}`;
}

/** @param {string} text @param {number} most */
export function clipped(text, most) {
  return text.length <= most ? text : `${text.slice(0, most / 2)}…${text.slice(-most / 2 + 1)}`;
}

/** Long numbers keep their first and last digits. @param {string} text */
export const shortened = (text) => text.replace(/\d{11,}/g, (digits) => clipped(digits, 8));

/** @param {import("./types.js").Value} value */
export function valueText(value) {
  if (value.kind === "none") return "none";
  if (value.kind !== "bounds") return value.atLeast;
  if (value.atMost) return `${value.atLeast} to ${value.atMost}`;
  return value.atLeast === "0" ? "unknown" : `at least ${value.atLeast}`;
}

/**
 * An ordinal's text with what follows each ^ raised.
 * @param {string} text @returns {(Node | string)[]}
 */
export function typeset(text) {
  const caret = text.indexOf("^");
  if (caret < 0 || text.includes("…")) return [text];
  let end = caret + 1;
  for (let depth = 0; end < text.length && (depth > 0 || !" +·,)".includes(text.charAt(end))); ++end) {
    depth += Number(text[end] === "(") - Number(text[end] === ")");
  }
  const exponent = text.slice(caret + 1, end).replace(/^\((.*)\)$/, "$1");
  return [text.slice(0, caret), element("sup", "", ...typeset(exponent)), ...typeset(text.slice(end))];
}
