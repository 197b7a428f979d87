// The tab Verify. A verdict is shown only with the position that it is about, or with one of its own lines.
import { ask } from "./engine.js";
import { attempt, on, tell } from "./notices.js";
import { isSameGame } from "./place.js";
import { showTab } from "./tabs.js";
import { button, byId, element, field } from "./text.js";

/** @import { Place } from "./place.js" */
/** @import { Session } from "./session.js" */
/** @import { Game, Opened, Verification } from "./types.js" */

/** @param {Verification} result */
const headline = ({ verdict, statement, rules }) => [
  element("b", "", verdict),
  `: ${statement} `,
  element("span", "hint", `(${rules} rules)`),
];

/** @param {Session} session @param {Verification} result */
function showVerdict(session, result) {
  const lineButton = (/** @type {Opened | null | undefined} */ line, /** @type {string} */ label) => {
    if (!line) return "";
    const enter = () => session.visit(line, { made: 0, line: true }).then(() => showTab("play"));
    return button("primary", () => attempt(enter), label);
  };
  const parts = result.evidence.map(({ kind, text }, index) => {
    const failure = result.failures[index];
    return element(
      "li",
      "",
      element("b", "", failure ? "failed" : kind),
      ` ${text} `,
      lineButton(failure, "Show"),
    );
  });
  byId("verdict").replaceChildren(
    element("p", "", ...headline(result)),
    result.refutation?.moves.length ? lineButton(result.refutation, "Step through the refutation") : "",
    element("ul", "", ...parts),
  );
  byId("line-verdict").replaceChildren(...headline(result));
}

/** @param {Session} session */
export function setUpVerdicts(session) {
  /** @type {{ place: Place, game: Game, result?: Verification } | null} */
  let verified = null;
  let working = new AbortController();
  const show = () => {
    const { refutation, failures = [] } = verified?.result ?? {};
    const line = [refutation, ...failures].find(
      (one) => one && session.place.line && isSameGame(one, session.place),
    );
    const isHere = verified !== null && isSameGame(verified.game, session.game);
    if (!isHere) working.abort();
    byId("verdict").hidden = !verified?.result || !(isHere || line);
    byId("line-panel").hidden = !line;
    byId("verdict-note").hidden = !line;
    byId("line-reason").textContent = `The line: ${line?.reason}. Step through it with Forward.`;
  };
  on("verify-form", "submit", async () => {
    const text = field("claim").value.trim();
    session.stopComputer();
    await session.settled();
    working.abort();
    const { signal } = (working = new AbortController());
    const { place, game } = session;
    verified = { place, game };
    show();
    /** @type {Verification} */
    const result = await ask("verify", { ...game, text }, "Verifying", signal);
    verified = { place, game, result };
    showVerdict(session, result);
    show();
    tell(result.warnings.join("\n"));
  });
  on("line-leave", "click", async () => {
    if (verified) await session.visit(verified.place, verified.place);
    showTab("verify");
  });
  session.addEventListener("change", show);
}
