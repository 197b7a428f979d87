import { byId } from "./text.js";

/** @param {string} name */
export function showTab(name) {
  for (const tab of document.querySelectorAll("[role=tab]")) {
    tab.ariaSelected = String(tab.id === `${name}-tab`);
    byId(tab.id.replace("-tab", "-panel")).hidden = tab.id !== `${name}-tab`;
  }
}

export function setUpTabs() {
  for (const tab of document.querySelectorAll("[role=tab]"))
    tab.addEventListener("click", () => showTab(tab.id.replace("-tab", "")));
}
