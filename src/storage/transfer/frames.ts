import { type Parsed, rejected, understood } from "../../rules/parsed.ts";
import { checksum } from "../fingerprints.ts";

/* The text of a QR code. docs/backups.md describes it, and every later release must read it. */

const VERSION = 1;

export const TRANSFER_LIMITS = {
  /** Denser codes scan badly from a screen. */
  frameLength: 480,
  /** Half a minute's worth. */
  frames: 120,
  inflatedBytes: 5_000_000,
} as const;

export interface Frame {
  /** The checksum of the whole, which tells one transfer from another. */
  transfer: string;
  /** From 1. */
  number: number;
  count: number;
  data: string;
}

export function formatFrame({ transfer, number, count, data }: Frame): string {
  const body = [transfer, number, count, data].join(";");
  return `SATCHEL${VERSION};${body};${checksum(body)};`;
}

/** In parts of about one length, none longer than `most`. */
export function framesOf(payload: string, most: number = TRANSFER_LIMITS.frameLength): string[] {
  const count = Math.max(1, Math.ceil(payload.length / most));
  const transfer = checksum(payload);
  const edge = (part: number): number => Math.ceil((payload.length * part) / count);
  return Array.from({ length: count }, (_, part) =>
    formatFrame({ transfer, number: part + 1, count, data: payload.slice(edge(part), edge(part + 1)) }),
  );
}

const MARK = /SATCHEL(?=\d+;)/;

export const holdsFrames = (text: string): boolean => MARK.test(text) && !/"app"\s*:/.test(text);

export const DAMAGED = "This code is damaged or cut short. Show it, or copy it, again.";
export const TOO_MUCH = "This holds more than a code may. Ask for it as a file.";

function parseFrame(text: string): Parsed<Frame> {
  const [version, transfer = "", number, count, data = "", sum] = text.split(";", 6);
  if (Number(version) > VERSION)
    return rejected("This code is from a newer Satchel. Update the app, then read it.");
  const frame = { transfer, number: Number(number), count: Number(count), data };
  const isSound =
    sum === checksum([transfer, number, count, data].join(";")) && /^\d+;\d+$/.test(`${number};${count}`);
  if (!isSound || frame.number < 1 || frame.number > frame.count) return rejected(DAMAGED);
  return frame.count > TRANSFER_LIMITS.frames ? rejected(TOO_MUCH) : understood(frame);
}

/** Every frame in a text. What a chat or a mail adds around them, or wraps them with, is passed over. */
export function parseFrames(text: string): Parsed<Frame[]> {
  if (text.length > 4 * TRANSFER_LIMITS.frames * TRANSFER_LIMITS.frameLength) return rejected(TOO_MUCH);
  const frames: Frame[] = [];
  for (const part of text
    .replace(/[\s>\p{Cf}]/gu, "")
    .split(MARK)
    .slice(1)) {
    const frame = parseFrame(part);
    if (!frame.ok) return frame;
    frames.push(frame.value);
  }
  return frames.length > 0 ? understood(frames) : rejected("That is not one of Satchel’s codes.");
}

export const ANOTHER_TRANSFER = "That code belongs to another transfer. Finish this one, or start again.";

const areOfOneTransfer = (frames: readonly Frame[]): boolean =>
  frames.every(({ transfer, count }) => transfer === frames[0]?.transfer && count === frames[0].count);

const inOrder = (frames: readonly Frame[]): Frame[] =>
  [...new Map(frames.map((frame) => [frame.number, frame])).values()].sort((a, b) => a.number - b.number);

/** Those gathered so far, with any of these that are new, in order. */
export function gathered(held: readonly Frame[], more: readonly Frame[]): Parsed<Frame[]> {
  if (!areOfOneTransfer(more))
    return rejected("This holds codes for more than one thing. Paste one at a time.");
  const all = [...held, ...more];
  return areOfOneTransfer(all) ? understood(inOrder(all)) : rejected(ANOTHER_TRANSFER);
}

/** Nothing until every frame is there. */
export function payloadOf(frames: readonly Frame[]): Parsed<string> | undefined {
  if (frames.length !== frames[0]?.count) return undefined;
  const payload = frames.map(({ data }) => data).join("");
  return checksum(payload) === frames[0].transfer ? understood(payload) : rejected(DAMAGED);
}
