import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { canVibrate } from "../../platform/device.ts";
import { isPersistent, requestPersistence } from "../../platform/persistence.ts";
import { checkOfflineCopy, readyOffline } from "../../platform/updates.ts";
import { canKeepAwake } from "../../platform/wake-lock.ts";
import { lastBackupAt } from "../../state/backup-marks.ts";
import { type Setting, setting, shelve } from "../../state/shelf.ts";
import { Block } from "../controls/Block.tsx";
import { Button } from "../controls/Button.tsx";
import { ListRow } from "../controls/ListRow.tsx";
import { bound, Switch } from "../forms/choices.tsx";
import { GAME_SCREENS } from "../games.ts";
import { InstallPanel } from "../home/InstallPanel.tsx";
import { openExport, openImport, openReference } from "../shared-dialogs.tsx";
import { go } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";
import { when } from "../when.ts";
import { Credits } from "./Credits.tsx";

const SettingSwitch = ({ name, ...words }: { name: Setting; label: string; hint?: string }): VNode => (
  <Switch {...words} choice={bound(setting(name), (on) => shelve("setting", name, on))} />
);

function Persistence(): VNode | null {
  const state = useSignal<"unknown" | "persistent" | "not" | "refused">("unknown");
  const note = (otherwise: "not" | "refused") => (granted: boolean) => {
    state.value = granted ? "persistent" : otherwise;
  };
  useEffect(() => void isPersistent().then(note("not")), []);
  if (state.value === "unknown") return null;
  if (state.value === "persistent")
    return <ListRow name="Storage is persistent" detail="The browser will not clear it to make room." />;
  return (
    <ListRow
      name="Storage is not persistent"
      detail={
        state.value === "refused"
          ? "The browser said no. Installing Satchel often changes that."
          : "The browser may clear it, so keep a backup."
      }
    >
      <Button onClick={() => requestPersistence().then(note("refused"))}>Ask to keep it</Button>
    </ListRow>
  );
}

function Offline(): VNode {
  useEffect(() => void checkOfflineCopy(), []);
  if (readyOffline.value)
    return <ListRow name="Ready to work offline" detail="All of it is on this device." />;
  return (
    <ListRow
      name="Not ready to work offline"
      detail={
        "serviceWorker" in navigator
          ? "Keep it open with a signal, and take any update that it offers."
          : "That needs an HTTPS address, and a window that is not private."
      }
    />
  );
}

export default function Settings(): VNode {
  const backedUp = lastBackupAt();
  return (
    <Screen title="Settings">
      <div class="panes">
        <Block title="At the table">
          <SettingSwitch name="ownDice" label="Use my own dice" hint="Every roll asks for your faces" />
          {canKeepAwake && <SettingSwitch name="wakeLock" label="Keep the screen awake" />}
          {canVibrate && (
            <SettingSwitch name="vibration" label="Vibrate on hits" hint="Unless the phone is on silent" />
          )}
        </Block>
        <Block title="Backups">
          <div class="row spread">
            <Button kind="primary" onClick={() => openExport()}>
              Export backup
            </Button>
            <Button onClick={openImport}>Import backup</Button>
          </div>
          <ul>
            <ListRow name="Last backup" detail={backedUp === null ? "Never" : when(backedUp)} />
            <Persistence />
          </ul>
        </Block>
        <Block title="Rules and paper">
          <div class="columns">
            <Button onClick={() => openReference()}>Rules reference</Button>
            {Object.values(GAME_SCREENS)
              .flatMap(({ settings = [] }) => settings)
              .map(({ name, open }) => (
                <Button key={name} onClick={open}>
                  {name}
                </Button>
              ))}
            {Object.entries(GAME_SCREENS).map(
              ([game, { blank }]) =>
                blank && (
                  <Button key={game} onClick={() => go(`/print/${game}`)}>
                    {blank}
                  </Button>
                ),
            )}
          </div>
        </Block>
        <InstallPanel always />
        <Block title="About">
          <p>Satchel {import.meta.env.VERSION}</p>
          <ul aria-live="polite">
            <Offline />
          </ul>
          <p class="hint">
            No account, server or tracking: your sheets leave this device only when you export or send them.
          </p>
          <Credits />
        </Block>
      </div>
    </Screen>
  );
}
