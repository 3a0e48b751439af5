import { effect, Signal, untracked } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { isSame, type Plain } from "../../../rules/edits.ts";
import { orNothing } from "../../../storage/migration.ts";
import { Field } from "./field.ts";
import { RowList } from "./Rows.tsx";

/* What is typed in a long form outlasts Back, a closed dialog and a restart, until the form is finished. */

const KEY = "satchel-drafts";
const MOST_KEPT = 12;

/** All the text, or only what the player typed. A signal must hold plain data. */
function contentsOf(part: unknown, isWhole = false): unknown {
  if (part instanceof Field) return (isWhole ? part.text : part.entered).value ?? null;
  if (part instanceof Signal) return { value: part.value };
  // Rows may have been removed, so one cannot count on starting as the row in its place did.
  if (part instanceof RowList) return part.rows.value.map((row) => contentsOf(row, true));
  if (typeof part !== "object" || !part) return null;
  return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, contentsOf(each, isWhole)]));
}

function refill(part: unknown, contents: unknown): void {
  if (contents === null || contents === undefined) return;
  if (part instanceof Field) part.set(String(contents));
  else if (part instanceof Signal) part.value = (contents as Plain).value;
  else if (part instanceof RowList) {
    part.rows.value = (contents as unknown[]).map(() => part.blank());
    refill(part.rows.value, contents);
  } else for (const [key, each] of Object.entries(part ?? {})) refill(each, (contents as Plain)[key]);
}

/** Another version's forms may have other fields, so its drafts are passed over. */
const stamped = (name: string): string => `${import.meta.env.VERSION} ${name}`;

// Storage may be refused or full. A draft then lasts only as long as the window.
let drafts = new Map<string, unknown>(orNothing(() => JSON.parse(localStorage.getItem(KEY) ?? "[]")));

function keep(name: string, contents: unknown): void {
  const others = [...drafts].filter(([each]) => each !== stamped(name)).slice(1 - MOST_KEPT);
  if (contents === undefined && !hasDraft(name)) return;
  drafts = new Map(contents === undefined ? others : [...others, [stamped(name), contents]]);
  orNothing(() => localStorage.setItem(KEY, JSON.stringify([...drafts])));
}

export const hasDraft = (name: string): boolean => drafts.has(stamped(name));

export interface Draft<T = unknown> {
  fields: T;
  /** It was left unfinished, and has been filled in again. */
  isResumed: boolean;
  /** For when the form has done its work. */
  finish(): void;
  startAgain(): void;
}

/** A form's fields, as they were last left under this name. */
export function useDraft<T extends object>(name: string, make: () => T): Draft<T> {
  const begin = (): { fields: T; pristine: unknown; isResumed: boolean; isFinished: boolean } => {
    const fields = make();
    const pristine = untracked(() => contentsOf(fields));
    refill(fields, drafts.get(stamped(name)));
    return { fields, pristine, isResumed: hasDraft(name), isFinished: false };
  };
  const [form, setForm] = useState(begin);
  useLayoutEffect(
    () =>
      effect(() => {
        const contents = contentsOf(form.fields);
        if (!form.isFinished) keep(name, isSame(contents, form.pristine) ? undefined : contents);
      }),
    [form],
  );
  function finish(): void {
    form.isFinished = true;
    keep(name, undefined);
  }
  return {
    ...form,
    finish,
    startAgain() {
      finish();
      setForm(begin());
    },
  };
}
