import type { VNode } from "preact";
import type { RuleSet } from "../../../rules/quest/rule-set.ts";
import { suffixed } from "../../../rules/words.ts";
import { shelve, shelveOwn } from "../../../state/shelf.ts";
import { RULE_SETS } from "../../../storage/quest/schema.ts";
import { newId } from "../../../storage/sheet.ts";
import { Button, IconButton } from "../../controls/Button.tsx";
import { confirmErasing } from "../../controls/Confirm.tsx";
import { Dialog, useFinish } from "../../controls/Dialog.tsx";
import { ListRow } from "../../controls/ListRow.tsx";
import { openLayer } from "../../shell/navigation.ts";
import { RuleSetEditor } from "./RuleSetEditor.tsx";
import { ruleSets } from "./rule-sets.ts";

export function RuleSets({ onSaved }: { onSaved?: (id: string, rules: RuleSet) => unknown }): VNode {
  const finish = useFinish();
  const edit = (id: string, from: RuleSet): void => {
    const save = (rules: RuleSet): boolean => {
      const saved = shelveOwn(RULE_SETS, id, rules);
      if (saved && onSaved) void finish().then(() => onSaved(id, rules));
      return saved;
    };
    openLayer(<RuleSetEditor from={from} save={save} />);
  };
  return (
    <Dialog title="Rule sets" topic="Other books">
      <p class="hint">Copy the nearest one and change it. A sheet keeps the rules that it began with.</p>
      <ul>
        {ruleSets().map(({ id, value, shipped }) => (
          <ListRow
            key={id}
            name={value.name}
            detail={value.scores.map(({ name, start }) => `${name} ${start}`).join(" · ")}
          >
            <Button
              label={`Copy ${value.name}`}
              onClick={() => edit(newId(), { ...value, name: suffixed(value.name, "(mine)") })}
            >
              Copy
            </Button>
            {!shipped && (
              <IconButton icon="edit" label={`Edit ${value.name}`} onClick={() => edit(id, value)} />
            )}
            {!shipped && (
              <IconButton
                icon="close"
                label={`Delete ${value.name}`}
                onClick={() => confirmErasing(value.name, () => shelve(RULE_SETS.kind, id, undefined))}
              />
            )}
          </ListRow>
        ))}
      </ul>
    </Dialog>
  );
}
