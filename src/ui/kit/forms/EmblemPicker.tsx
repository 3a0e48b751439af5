import { type VNode } from "preact";
import { useId } from "preact/hooks";
import { Emblem } from "../controls/Emblem.tsx";
import { CREATURE_EMBLEMS, HERO_EMBLEMS } from "../controls/emblems.ts";
import { More } from "../controls/More.tsx";

interface Props {
  choice: { value: string };
  /** Those that suit it best, which come first. */
  first: "heroes" | "creatures";
}

export function EmblemPicker({ choice, first }: Props): VNode {
  const group = useId();
  const emblems =
    first === "heroes" ? [...HERO_EMBLEMS, ...CREATURE_EMBLEMS] : [...CREATURE_EMBLEMS, ...HERO_EMBLEMS];
  return (
    <More title="Choose an emblem">
      <fieldset class="segments emblems" aria-label="Emblem">
        {emblems.map((name) => (
          <label key={name}>
            <input
              type="radio"
              name={group}
              aria-label={`Emblem: ${name}`}
              checked={name === choice.value}
              onChange={() => {
                choice.value = name;
              }}
            />
            <Emblem name={name} />
          </label>
        ))}
      </fieldset>
    </More>
  );
}
