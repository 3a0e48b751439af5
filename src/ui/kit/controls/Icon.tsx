import { type VNode } from "preact";
import { type IconName } from "./icons.ts";

/** The build puts each icon in the page as a symbol. */
export const iconLink = (name: IconName): string => `#icon-${name}`;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class="icon" aria-hidden="true">
    <use href={iconLink(name)} />
  </svg>
);
