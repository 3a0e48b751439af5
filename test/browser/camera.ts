import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../../scripts/chromium.ts";
import { loadDice } from "./loaded-dice.ts";
import { Player } from "./player.ts";
import { serve } from "./server.ts";

/* One phone's screen, filmed for another's camera. */

const [WIDTH, HEIGHT] = [960, 720];

/** A screenshot of each code that the phone is sending, stepped through by hand. */
export async function codesShown(player) {
  const code = player.top.getByRole("img", { name: /^QR code/ });
  const count = Number((await code.getAttribute("aria-label")).split(" ").at(-1));
  if (count > 1) await player.pick("By hand");
  const shots = [];
  for (let taken = 0; taken < count; taken++) {
    shots[(await code.getAttribute("aria-label")).split(" ")[2] - 1] = await code.screenshot();
    if (count > 1) await player.tap("Next code");
  }
  return shots;
}

/** Runs in a page. Gives the brightness of each pixel, in base64. */
async function photograph({ png, width, height, size = 0.7, turn = 0, skew = 0, blur = 0 }) {
  const picture = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]),
  );
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.fillStyle = "#554";
  pen.fillRect(0, 0, width, height);
  pen.filter = `blur(${blur}px) contrast(0.8)`;
  pen.setTransform(
    new DOMMatrix()
      .translate(width / 2, height / 2)
      .rotate(turn)
      .skewX(skew),
  );
  pen.drawImage(picture, (-height * size) / 2, (-height * size) / 2, height * size, height * size);
  const { data } = pen.getImageData(0, 0, width, height);
  return btoa(
    Array.from({ length: width * height }, (_, pixel) => String.fromCharCode(data[pixel * 4 + 1])).join(""),
  );
}

/** Writes a film that shows each `png` for a quarter of a second, held as its other fields say. */
async function film(page, path, views) {
  const parts = [Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F16:1 Ip A1:1 C420jpeg\n`)];
  for (const { png, ...held } of views) {
    const light = await page.evaluate(photograph, {
      ...held,
      png: png.toString("base64"),
      width: WIDTH,
      height: HEIGHT,
    });
    const frame = Buffer.concat([
      Buffer.from("FRAME\n"),
      Buffer.from(light, "base64"),
      Buffer.alloc((WIDTH * HEIGHT) / 2, 128),
    ]);
    parts.push(frame, frame, frame, frame);
  }
  writeFileSync(path, Buffer.concat(parts));
}

/** A phone that has installed the app, lost its server, and sees whatever film is at `path` each time its camera starts. */
export async function phoneWithCamera(info, name) {
  const { launchOptions, viewport } = info.project.use;
  const path = info.outputPath(`${name}.y4m`);
  writeFileSync(
    path,
    Buffer.concat([Buffer.from("YUV4MPEG2 W2 H2 F16:1 Ip A1:1 C420jpeg\nFRAME\n"), Buffer.alloc(6)]),
  );
  const context = await chromium.launchPersistentContext(info.outputPath(name), {
    ...launchOptions,
    executablePath: chromiumPath(),
    viewport,
    permissions: ["camera"],
    args: [
      ...launchOptions.args,
      "--use-fake-device-for-media-stream",
      `--use-file-for-fake-video-capture=${path}`,
    ],
  });
  await context.addInitScript(loadDice);
  const server = await serve();
  const player = new Player(context.pages()[0], server.url);
  await player.open();
  await player.installed();
  server.stop();
  return Object.assign(player, {
    faces: (views) => film(player.page, path, views),
    /** Points its camera at all that the other phone is showing. */
    facing: async (other) => player.faces((await codesShown(other)).map((png) => ({ png }))),
  });
}
