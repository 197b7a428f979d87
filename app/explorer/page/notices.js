// What the page says over the board, and the running of what the user asks for.
import { isCancelled } from "./engine.js";
import { byId } from "./text.js";

/** @param {string} text */
export function tell(text, isError = false) {
  // The library's messages name the command's options.
  byId("message-text").textContent = text.replace(
    /'(generate )?--layout fan'/g,
    "the layout fan (under New)",
  );
  byId("message").className = isError ? "error" : "";
  byId("message").hidden = !text;
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** Runs what the user asked for, and shows why it failed if it does. @param {() => unknown} action */
export async function attempt(action) {
  tell("");
  try {
    await action();
  } catch (error) {
    if (!isCancelled(error)) tell(causeOf(error), true);
  }
}

/** @param {string} id @param {string} type @param {() => unknown} action */
export function on(id, type, action) {
  byId(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    void attempt(action);
  });
}

/** For a button that a double click is not meant to press twice. @param {string} id @param {() => unknown} action */
export function onSingleClick(id, action) {
  byId(id).addEventListener("click", (event) => event.detail > 1 || attempt(action));
}
