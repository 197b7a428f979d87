// The library's diagrams in the browser: the outline beside the board, and PNG.
import { isCancelled, request } from "./engine.js";
import { causeOf, on } from "./notices.js";
import { isSameGame } from "./place.js";
import { byId, element } from "./text.js";

const PNG_PIXELS_PER_CSS_PIXEL = 216 / 96;

/** As an image, an SVG can run no script and fetch nothing. @param {Blob} svg */
async function imageOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
  await image.decode();
  return image;
}

/** @param {Blob} svg @returns {Promise<Blob>} */
export async function pngOf(svg) {
  const image = await imageOf(svg);
  const canvas = new OffscreenCanvas(
    image.width * PNG_PIXELS_PER_CSS_PIXEL,
    image.height * PNG_PIXELS_PER_CSS_PIXEL,
  );
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @param {import("./session.js").Session} session */
export function setUpOutline(session) {
  const figure = byId("outline");
  /** @type {import("./types.js").Game | null} */
  let asked = null;
  let working = new AbortController();
  on("outline-toggle", "click", () => session.adjust({ outline: !session.place.outline }));
  figure.addEventListener("click", () => figure.classList.toggle("enlarged"));
  session.addEventListener("change", async () => {
    const { game, place } = session;
    figure.hidden = !place.outline;
    byId("outline-toggle").ariaPressed = String(place.outline);
    if (place.outline && asked && isSameGame(asked, game)) return;
    working.abort();
    const { signal } = (working = new AbortController());
    figure.ariaBusy = "true";
    asked = place.outline && !place.reply ? game : null;
    if (!asked) return;
    const shown = await request(
      "diagram",
      { ...game, kind: "outline", format: "svg" },
      "Drawing the outline",
      signal,
    )
      .then(imageOf)
      .then(
        (image) => Object.assign(image, { alt: "The position as a figure for a paper" }),
        (error) => element("p", "hint", isCancelled(error) ? "Cancelled." : `No outline: ${causeOf(error)}`),
      );
    if (signal.aborted) return;
    figure.replaceChildren(shown);
    figure.ariaBusy = "false";
  });
}
