import { correction, generate } from "lean-qr/nano";
import { type VNode } from "preact";

/** The blank border that a reader needs, in modules. */
const QUIET = 4;

/** Dark on light, whatever the theme. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { size, get } = generate(text, { minCorrectionLevel: correction.L });
  let path = "";
  for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) if (get(x, y)) path += `M${x} ${y}h1v1h-1z`;
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={label}
      viewBox={`${-QUIET} ${-QUIET} ${size + 2 * QUIET} ${size + 2 * QUIET}`}
    >
      <path d={path} />
    </svg>
  );
}
