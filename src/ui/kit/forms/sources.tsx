import { type VNode } from "preact";
import { useId } from "preact/hooks";

export function FileInput({
  label,
  photos,
  take,
}: {
  label: string;
  photos?: boolean;
  take(files: File[]): unknown;
}): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="input"
        type="file"
        accept={photos ? "image/*" : undefined}
        multiple={photos}
        onChange={({ currentTarget }) => take([...(currentTarget.files ?? [])])}
      />
    </div>
  );
}

export function PasteBox({ label, take }: { label: string; take(text: string): unknown }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        class="input"
        rows={2}
        spellcheck={false}
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
    </div>
  );
}
