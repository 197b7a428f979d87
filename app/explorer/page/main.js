// Ties the page's parts to the session, and opens the first position.
import { ask, isCancelled } from "./engine.js";
import { setUpOutline } from "./figures.js";
import { openStep, setUpGuide } from "./guide.js";
import { attempt, causeOf, tell } from "./notices.js";
import { playOn, setUpPlay } from "./play.js";
import { setUpSaving } from "./saving.js";
import { Session } from "./session.js";
import { editOn, setUpSources } from "./sources.js";
import { setUpTabs } from "./tabs.js";
import { byId } from "./text.js";
import { Values } from "./values.js";
import { setUpVerdicts } from "./verdicts.js";

const session = new Session();
const values = new Values();

async function openFirst() {
  /** @type {string} */
  const text = await ask("first", {}, "Starting");
  // The user may have been quicker.
  if (!session.isIdle) return;
  await (text ? session.open({ kind: "file", text }) : openStep(session, 1));
}

async function followAddress() {
  try {
    if (!(await session.restore())) await openFirst();
  } catch (error) {
    if (isCancelled(error)) return;
    if (!session.state) await openFirst();
    tell(`This address could not be opened: ${causeOf(error)}`, true);
  }
}

/** @type {typeof session.board.onClick} */
session.board.onClick = (square, mark, isLabel) =>
  attempt(() =>
    byId("edit-panel").hidden ? playOn(session, square, mark, isLabel) : editOn(session, square),
  );
byId("message-close").addEventListener("click", () => tell(""));
byId("cancel").addEventListener("click", () => session.cancel());
addEventListener("popstate", () => attempt(followAddress));
setUpTabs();
setUpPlay(session, values);
setUpGuide(session, values);
setUpVerdicts(session);
setUpOutline(session);
setUpSaving(session);
void attempt(() => Promise.all([followAddress(), setUpSources(session)]));
