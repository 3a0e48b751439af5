import { type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Roll, rollTotal } from "../../../../rules/dice/roll.ts";
import { fighterOf } from "../../../../rules/quest/bonuses.ts";
import { targetIn } from "../../../../rules/quest/fight/fight.ts";
import { enemyName, powerOf, stanceOf } from "../../../../rules/quest/fight/round.ts";
import { fullLife } from "../../../../rules/quest/scores.ts";
import { type Fight, isFighting, isStanding, LIFE } from "../../../../rules/quest/state.ts";
import { describeAddends } from "../../../../rules/sums.ts";
import { figure, joined } from "../../../../rules/words.ts";
import { emblemOf } from "../../../../storage/games.ts";
import { Bar } from "../../../kit/controls/Bar.tsx";
import { Seal } from "../../../kit/controls/Emblem.tsx";
import { creatureEmblem } from "../../../kit/controls/emblems.ts";
import { Die, Handful, seatColour } from "../../../kit/dice/Dice.tsx";
import { Meter } from "../../../sheet/frame/Meter.tsx";
import { type QuestProps } from "../session.ts";
import { lastRound } from "./last-round.ts";

interface FighterProps {
  emblem: string;
  seat?: number;
  /** Of the last round. */
  roll: Roll | undefined;
  hasLost: boolean;
  isOut?: boolean;
  /** Shown under the dice until there are some. */
  skill: string;
  children: ComponentChildren;
}

function Fighter({ emblem, seat, roll, hasLost, isOut, skill, children }: FighterProps): VNode {
  return (
    <li class="fighter" data-seat={seatColour(seat)} data-out={isOut || undefined}>
      <Seal name={emblem} />
      {children}
      <div class="power" data-lost={hasLost || undefined}>
        {roll ? (
          <Handful key={roll} roll={roll} />
        ) : (
          <span class="unrolled">
            <Die sides={6} mark="" />
            <Die sides={6} mark="" />
          </span>
        )}
        <small class="hint">{roll ? `${rollTotal(roll)} ${describeAddends(roll.bonus ?? [])}` : skill}</small>
        <b class="numeral">{roll && figure(powerOf(roll))}</b>
      </div>
    </li>
  );
}

/** The player and each enemy, with their dice of the last round, and what came of it. */
export function Duel({ session, fight }: QuestProps & { fight: Fight }): VNode {
  const { state, head } = session;
  const round = lastRound(session.journal.value, fight);
  const frame = useRef<HTMLElement>(null);
  // The form that it takes the place of may have been scrolled.
  useLayoutEffect(() => frame.current?.closest(".pane")?.scrollTo(0, 0), []);
  const [skill, life] = state.rules.scores.map(({ name }) => name);
  const { current } = state.scores[LIFE];
  const initial = fullLife(state);
  const { power } = stanceOf(state.rules, fighterOf(state), fight);
  const target = targetIn(fight);
  const isCrowd = fight.enemies.length > 1;
  const isOpen = isFighting(state) && isCrowd;

  return (
    <section ref={frame} class="panel stack" aria-label="The roll">
      <ul class="duel" data-crowd={isCrowd || undefined} data-table={state.rules.table}>
        <Fighter
          emblem={emblemOf(head)}
          roll={round[0]?.rolls[0]}
          hasLost={round.some(({ tone }) => tone === "hurt") && round[0]?.tone !== "hit"}
          skill={`${skill} ${power.base} ${describeAddends(power.addends)}`}
        >
          {/* The header has the meter. */}
          <div class="meter">
            <span class="meter-name">You</span>
            <span class="meter-value">
              <b class="numeral">{current}</b>
              <small>/{initial}</small>
            </span>
            <Bar value={current} max={initial} />
          </div>
        </Fighter>
        {fight.enemies.map((enemy, place) => {
          const name = enemyName(fight, enemy);
          const line = round.find(({ rolls }) => rolls[1]?.owner?.seat === place + 1);
          const status = isStanding(enemy) ? isOpen && enemy === target && "Target" : "Beaten";
          return (
            <Fighter
              key={place}
              emblem={creatureEmblem(enemy)}
              seat={place + 1}
              roll={line?.rolls[1]}
              hasLost={line?.tone === "hit"}
              isOut={!line && !isStanding(enemy)}
              skill={joined([
                `${skill} ${enemy.dexterity}`,
                enemy.beatenAt > 0 && `stops at ${enemy.beatenAt}`,
              ])}
            >
              <Meter
                name={`${enemy === target ? "Enemy" : name} ${life}`}
                value={enemy.strength}
                max={enemy.initial}
              >
                <bdi>{name}</bdi> {status && <span class="tag">{status}</span>}
              </Meter>
              {isCrowd && (
                <b class="verdict" data-tone={line?.tone}>
                  {line?.headline}
                </b>
              )}
              {isOpen && !status && (
                <button
                  type="button"
                  class="aim"
                  aria-label={`Target ${name}`}
                  onClick={() => session.play({ type: "chooseTarget", place })}
                />
              )}
            </Fighter>
          );
        })}
      </ul>
      <div class="upshot">
        {!isCrowd && (
          <b class="verdict" data-tone={round[0]?.tone}>
            {round[0]?.headline}
          </b>
        )}
        {(isCrowd || round.length === 0) && isFighting(state) && (
          <p class="hint">
            {state.rules.table ? "The book’s table gives the losses." : "The higher total wounds."}
            {isOpen && " Tap an enemy to turn on it."}
          </p>
        )}
      </div>
    </section>
  );
}
