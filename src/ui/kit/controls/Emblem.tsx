import { type VNode } from "preact";

/** A file of its own, drawn as a mask so that it takes the colour of the text. */
export const Emblem = ({ name }: { name: string }): VNode => (
  <span class="emblem" style={{ WebkitMaskImage: `url(emblems/${name}.svg)` }} />
);

/** An emblem on a disc. */
export const Seal = ({ name }: { name: string }): VNode => (
  <span class="seal">
    <Emblem name={name} />
  </span>
);
