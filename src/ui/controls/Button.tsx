import "./controls.css";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon.tsx";

export interface ButtonProps {
  kind?: "primary" | "quiet" | "danger";
  icon?: IconName;
  /** Small print that changes with play. It describes the button, so that its name stays the same. */
  caption?: string;
  /** Shown as unavailable, but it keeps focus, and a tap can still say why. */
  blocked?: boolean;
  /** A second tap straight after the first is a slip, and is ignored. */
  once?: boolean;
  /** A fuller name, where the words alone would be the same on several buttons. */
  label?: string;
  /** Without this, it submits its form. */
  onClick?: () => unknown;
  children: ComponentChildren;
}

export function Button({ kind, icon, caption, blocked, once, label, onClick, children }: ButtonProps): VNode {
  const captionId = useId();
  return (
    <button
      type={onClick ? "button" : "submit"}
      class="button"
      data-kind={kind}
      data-once={once}
      aria-label={label}
      aria-disabled={blocked || undefined}
      aria-describedby={caption ? captionId : undefined}
      onClick={() => onClick?.()}
    >
      {icon && <Icon name={icon} />}
      <span>
        {children}
        {caption && (
          <small id={captionId} aria-hidden="true">
            {caption}
          </small>
        )}
      </span>
    </button>
  );
}

export const IconButton = ({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => unknown;
}): VNode => (
  <button type="button" class="icon-button" aria-label={label} title={label} onClick={() => onClick()}>
    <Icon name={icon} />
  </button>
);
