import { wordSet } from "./words.ts";

/* The verbs that move things and scores, by what each does. */

/** Irregular forms follow a slash. A particle follows a plus, and may come later in the clause. */
const SENSES = {
  /** Whoever does it comes to have it. */
  get: `accept acquire add bag bring/brought choose/chose/chosen claim collect come/came+across come+upon decide+on
    dig/dug+out dig+up discover don earn fetch fill+with find/found fish+out gain gather get/got/gotten go/went+for grab
    harvest help+to hire inherit join jot keep/kept learn/learnt lever+out lift locate loot loot+for mark nab net note
    notice obtain opt+for pack pick pluck plump+for plunder plus pocket prise procure produce pry pull+out put+on raid+for
    receive reclaim record recruit retrieve reveal salvaged scavenge scoop score secure select settle+for snaffle snag
    snap+up spot stash store stock+on stock+with stow strap+on stumble+across stumble+upon tick throw+in turn+up uncover unearth win/won
    write/wrote/written yield`,
  take: "take/took/taken",
  steal: `confiscate filch fleece liberate make/made+off mug nick pilfer pinch purloin relieve+of rob run/ran+off seize
    snatch steal/stole/stolen strip+of swipe thieve`,
  have: `arm+with begin/began/begun+with carry come+with contain emerge+with end+with entrust+with equip+with escape+with
    go+with have/has/had hold/held include own possess set+with start+with walk+with wear/wore/worn`,
  be: "is/are/was/were/am/there's/i'm/you're/we're/=/now become/became set stand/stood+at",
  remain: "leave/left+at leave+on leave+with",
  /** It passes from one to another, as a payment or a gift. */
  give: `award bestow bribe compensate cough+up count+out donate feed/fed fork+over gift give/gave/given grant hand issue
    flip lend/lent loan offer pass pay/paid present provide refund repay/repaid reward share stump+up supply tip`,
  yield: "give+away give+back give+up hand+back hand+in hand+over put+back return",
  put: "cram insert place pop press push put shove slide/slid slip stuff thrust tuck",
  drop: "chuck deposit ditch drop dump fling/flung hurl leave lob pour throw/threw/thrown toss",
  part: "remove",
  lose: `abandon bin jettison break/broke/broken cross cross+off cross+out cure+of decrease deduct delete destroy discard erase forfeit
    gamble+away get+rid knock+off less lose/lost/loose lower mark+off minus part+with put+down reduce relinquish
    renounce rub+out ruin sacrifice scratch+off vanish/gone shatter shed smash snap spoil/spoilt/inedible strike/struck+off strip+away
    subtract surrender take+away take+off tick+off waste`,
  cost: "ask+for bet blow/blew charge cost demand exert expend expense fine fork+out invest owe set+back shell+out spend/spent splash+out stake tax wager want",
  use: `apply burn+through cast chow chug consume devour downed/downs/downing drink/drank/drunk eat/ate/eaten fire
    get+through go+through glug gobble gulp guzzle imbibe knock+back munch polish+off quaff run+through scarf scoff shoot
    swallow swig tuck+into use wolf+down`,
  hurt: `bite/bit/bitten bleed/bled bruise burn/burnt cause claw deal/dealt deprive desert diminish die/dead dock down drain dwindle
    fall/fell/fallen hit hurt inflict injure kill penalise penalize plummet sap scratch shave+off sink/sank slash
    slay/slew/slain stab sting/stung suck suffer sustain weaken wound zap`,
  rise: "advance augment boost bump improve increase raise rise/rose/risen up",
  heal: "claw+back gain+back get+back heal patch+up perk+up recoup recover recuperate refill regain replenish restore top+up win+back",
  buy: "buy/bought purchase",
  sell: "flog pawn sell/sold",
  swap: "barter exchange swap trade",
};
export type Sense = keyof typeof SENSES;

export interface Verb {
  base: string;
  /** “Lose”, “loses”, “lost” or “losing”. */
  form: "plain" | "third" | "past" | "going";
}

const verbs = new Map<string, Verb>();
const senses = new Map<string, Sense>();

/** Both ways that it could be spelt are taken, as the wrong one is no other word. */
function learn(base: string, irregular: string[]): void {
  const stems = [base.replace(/e$/, ""), base + base.slice(-1)];
  const spellings = {
    plain: [base],
    past: [...irregular, ...stems.map((stem) => `${stem.replace(/(?<![aeo])y$/, "i")}ed`)],
    third: [`${base.replace(/(?<=[shxo])$/, "e").replace(/(?<![aeuo])y$/, "ie")}s`],
    going: stems.map((stem) => `${stem}ing`),
  };
  for (const [form, keys] of Object.entries(spellings))
    for (const key of keys) if (!verbs.has(key)) verbs.set(key, { base, form: form as Verb["form"] });
}

for (const [sense, list] of Object.entries(SENSES))
  for (const entry of wordSet(list)) {
    const [spellings = "", particle] = entry.split("+");
    const [base = "", ...irregular] = spellings.split("/");
    learn(base, irregular);
    senses.set(particle ? `${base}+${particle}` : base, sense as Sense);
  }

export const verbOf = (key: string): Verb | undefined => verbs.get(key);
export const formOf = (key: string): Verb["form"] | undefined => verbs.get(key)?.form;

export const senseOf = (base: string, particle?: string): Sense | undefined =>
  senses.get(particle === undefined ? base : `${base}+${particle}`);

export const NOTING = wordSet("mark record note write");

const CURT =
  wordSet(`abandon accept acquire add buy choose collect consume deduct delete discard discover drop eat erase
  find forfeit gain get give grab keep leave loot lose minus obtain pay pick plus purchase quaff receive recover remove
  retrieve sacrifice sell spend steal subtract surrender swallow swap take use win write`);

/** A jotting may begin with such a verb and go straight on to a name. Any other could be a part of the name. */
export const isCurt = (key: string): boolean => CURT.has(verbOf(key)?.base ?? "") && key !== "loose";
