import { itemsIn } from "../../entries.ts";
import { writeMoney } from "../../money.ts";
import { type Act, isGaining, isLosing } from "../english/doings.ts";
import { idiom } from "../english/idioms.ts";
import { FOOD, HOLDERS } from "../english/nouns.ts";
import {
  afterName,
  bare,
  endsInIng,
  isFigure,
  isInBrackets,
  isPortable,
  isSentence,
  isService,
  isThinglike,
  nameAtStart,
} from "../english/phrases.ts";
import { Words } from "../english/tokens.ts";
import {
  BEING,
  COSTING,
  DEFINITE,
  EDGES,
  INDEFINITE,
  PRONOUNS,
  TO_HERO,
  unionOf,
  wordSet,
} from "../english/words.ts";
import { asAThing, asking, type Choice, choiceOf, LEFT_OUT, type Reading, type Setting } from "../reading.ts";
import { type Change, findChange, sizeOf } from "../scores/changes.ts";
import { directionOf, isStanding } from "../scores/direction.ts";
import { choicesFor, readScore } from "../scores/scores.ts";
import { detailsOf } from "../things/details.ts";
import { askingIfPaidIn, otherCoinsAt } from "../things/doubts.ts";
import { isUncounted } from "../things/food.ts";
import { readGain } from "../things/gains.ts";
import { readLoss } from "../things/losses.ts";
import { nameAndCount } from "../things/names.ts";
import { heldAs, isFood, purseOf, thingNamed, type Vocabulary } from "../vocabulary.ts";
import { leadOf } from "./lead.ts";

/* Buying, selling and paying. */

export const priceOf = (change: Change, vocabulary: Vocabulary): number | undefined => {
  const purse = purseOf(vocabulary);
  const size = change.isSure && change.amount && change.scores[0] === purse && sizeOf(change, purse);
  return typeof size === "number" ? size : undefined;
};

const SO_MANY_FOR = idiom`< # for`;

export function priceChoice(goods: Words, change: Change, vocabulary: Vocabulary, verb = "Buy"): Choice {
  const { around } = change;
  const price = `${writeMoney(priceOf(change, vocabulary) ?? 0, vocabulary.coin)}${EACH.has(around.key(-1)) ? " each" : ""}`;
  const [open] = around.placeOf(SO_MANY_FOR) ?? [];
  const count = open === undefined ? "" : `${around.key(open + 1)} `;
  return { label: `${verb} it for ${price}`, text: `${verb} ${count}${goods.text} for ${price}` };
}

/** What is paid for may be a night's lodging, or a meal that is eaten there and then. */
const leavesNothing = (goods: Words, { vocabulary, isHealingStated }: Setting): boolean =>
  !isThinglike(goods) ||
  isService(goods) ||
  (afterName(goods).key(0) === "to" && !isPortable(goods)) ||
  (endsInIng(goods.key(0)) && (goods.length === 1 || isSentence(goods))) ||
  (goods.has(FOOD) && (isHealingStated === true || isUncounted(goods, vocabulary)));

/** Whether these words are plainly a thing to carry. */
function isGoods(goods: Words, setting: Setting): boolean {
  const { name, count } = nameAndCount(detailsOf(goods, setting).name, setting.vocabulary);
  return (
    count > 1 ||
    isPortable(name) ||
    name.has(FOOD) ||
    goods.keys.includes("(") ||
    thingNamed(setting.vocabulary, name) !== undefined
  );
}

const isHeld = (goods: Words, vocabulary: Vocabulary): boolean =>
  heldAs(vocabulary, bare(nameAtStart(goods))).length > 0;

const EACH = wordSet("each apiece");

/** The goods and their price together. */
export function readExchange(words: Words, goods: Reading, by: number, { vocabulary }: Setting): Reading {
  const money = { score: purseOf(vocabulary)?.name ?? "", by };
  const count = EACH.has(words.key(-1)) ? Math.abs(itemsIn(goods.entries)[0]?.count ?? 1) : 1;
  const choices = [choiceOf(money), asAThing(words)];
  return goods.isAsked
    ? asking(...choices)
    : { entries: [...goods.entries, { ...money, by: by * count, how: "price" }], choices };
}

const askingIfBought = (goods: Words, change: Change, { vocabulary }: Setting): Reading =>
  asking(...choicesFor(change, change.scores, change.act && [-1]), priceChoice(goods, change, vocabulary));

const PAID_FOR = idiom`^ (in (exchange|return) for | for | on | in | to (buy|purchase) | buying | (buy|buys) ${TO_HERO}?)`;

/** A sum of money, and what it is for. Nothing if that is only a reason. */
export function readPaidFor(words: Words, change: Change, setting: Setting): Reading | undefined {
  const { vocabulary } = setting;
  const [price, { after, act, sign }] = [priceOf(change, vocabulary), change];
  const [, start] = after.placeOf(PAID_FOR) ?? [];
  const goods = after.slice(start ?? 0);
  const isIn =
    start === 1 && after.key(0) === "in" && (!isLosing(act) || (!isFigure(goods, 0) && goods.key(0) !== "a"));
  if (!price || !start || isIn || sign?.key === "+") return undefined;
  if (act === "gain") {
    const isSale = after.key(0) !== "on" && DEFINITE.has(goods.key(0)) && isHeld(goods, vocabulary);
    return isSale ? readExchange(words, readLoss(goods, setting), price, setting) : undefined;
  }
  if (act && !isLosing(act)) return undefined;
  const troops = findChange(goods, vocabulary);
  if (troops?.isSure && troops.before.length === 0 && troops.scores[0] !== change.scores[0])
    return readExchange(words, readScore({ ...troops, act: "gain" }, goods, setting), -price, setting);
  if (leavesNothing(goods, setting))
    return act || isService(goods) ? readScore({ ...change, act: "pay" }, words, setting) : undefined;
  // With no verb, “5 gold for the ring” may be a sale.
  const isBought = act
    ? isGoods(goods, setting) || INDEFINITE.has(goods.key(0))
    : isGoods(goods, setting) && !DEFINITE.has(goods.key(0));
  return isBought
    ? readExchange(words, readGain(goods, setting), -price, setting)
    : askingIfBought(goods, change, setting);
}

/** Some words with a sum of money after them. */
interface Trade {
  words: Words;
  change: Change;
  price: number;
  /** What is done to the goods, if a verb comes before them. */
  act?: Act;
  goods: Words;
  /** From the goods up to the end of the sum. */
  links: Words;
  setting: Setting;
}

const BEFORE_A_PRICE = unionOf(BEING, wordSet("for at costing bought ( - @ , . : which that each and"));

function tradeOf(words: Words, change: Change, price: number, setting: Setting): Trade {
  const lead = leadOf(words, setting.vocabulary);
  const object = lead.rest.before(change.words);
  // In “the rope costs 2 gold”, what is bought comes before the verb.
  const rest = object.length > 0 ? object : change.before;
  const unsaid = setting.isBuying && object.length > 0 ? "buy" : undefined;
  const act =
    words.keys.includes("bought") && !lead.doing?.isHeros && !isSentence(rest)
      ? "buy"
      : ((object.length > 0 ? lead.act : undefined) ?? unsaid);
  const goods = (isInBrackets(rest) ? rest.slice(0, rest.keys.lastIndexOf("(")) : rest).trimmed(
    BEFORE_A_PRICE,
  );
  const links = new Words(words.line, [...rest.tokens.slice(goods.length), ...change.words.tokens]);
  return { words, change, price, act, goods, links, setting };
}

const onlyMoney = ({ words, change, setting }: Trade, act: Act): Reading =>
  readScore({ ...change, act, sign: undefined }, words, setting);

function bought(trade: Trade): Reading {
  const { words, goods, price, setting } = trade;
  return leavesNothing(goods, setting)
    ? onlyMoney(trade, "pay")
    : readExchange(words, readGain(goods, setting), -price, setting);
}

/** “12 Lune (3 Gold Crowns)” is the same money twice. */
function readOtherCoins({ words, goods, act, setting }: Trade): Reading | undefined {
  const at = otherCoinsAt(goods, setting.vocabulary);
  if (at < 0) return undefined;
  const [name, coins] = [goods.slice(0, at), goods.slice(at, at + 2)];
  if (name.key(-1) === ":") return askingIfPaidIn(coins, name.slice(0, -1));
  if (name.key(-1) !== "for" || act === "sell") return (isLosing(act) ? readLoss : readGain)(coins, setting);
  const thing = name.slice(0, -1);
  const readings = [
    ...(act && !leavesNothing(thing, setting) ? [readGain(thing, setting)] : []),
    readLoss(coins, setting),
  ];
  return readings.some(({ isAsked }) => isAsked)
    ? askingIfPaidIn(coins, thing)
    : { entries: readings.flatMap(({ entries }) => entries), choices: [asAThing(words)] };
}

const VALUES = wordSet("value val valued worth lb lbs oz kg");

/** “An opal worth 30 gold”, or a gear list's “Hat ($3, 1 lb)”. */
function readValued({ goods, links, change, price, act, setting }: Trade): Reading | undefined {
  const isValued =
    !PRONOUNS.has(goods.key(0)) &&
    !PRONOUNS.has(goods.key(1)) &&
    (links.has(VALUES) || (links.keys.includes("(") && change.after.has(VALUES)));
  if (!isValued || act === "sell" || act === "buy" || isLosing(act)) return undefined;
  const { entries, ...reading } = readGain(goods, {
    ...setting,
    isTold: setting.isTold || isSentence(goods),
  });
  const note = `Worth ${writeMoney(price, setting.vocabulary.coin)}`;
  return {
    ...reading,
    entries: itemsIn(entries).map((item) => ({
      item: isFood(setting.vocabulary, item) ? item : { note, ...item },
    })),
  };
}

/** “Buy a rope for 2”, “sold the gem for 9”, “3 torches at 1 each”. */
function readDeal(trade: Trade): Reading | undefined {
  const { words, goods, links, price, act, setting } = trade;
  const isFor = links.key(0) === "for" || (links.key(0) === "at" && EACH.has(words.key(-1)));
  // A cargo that was never on the sheet only brings money.
  if (act === "sell" && !isHeld(goods, setting.vocabulary) && !isGoods(goods, setting))
    return onlyMoney(trade, "gain");
  if (act === "sell" || (isFor && isLosing(act) && isHeld(goods, setting.vocabulary)))
    return readExchange(words, readLoss(goods, setting), price, setting);
  const isWanted = isGoods(goods, setting) || isService(goods) || INDEFINITE.has(goods.key(0));
  return act === "buy" || (isFor && (act ? isGaining(act) && isWanted : !isSentence(goods)))
    ? bought(trade)
    : undefined;
}

/** “The rope costs 2”, “the ferryman charges 2”. */
function readCost(trade: Trade): Reading | undefined {
  const { goods, links, change, act, setting } = trade;
  if (change.doing?.sense !== "cost" || !change.hasVerb) return undefined;
  const isOfGoods = change.doing.base === "cost" && !isSentence(goods) && (!act || isGaining(act));
  if (!isOfGoods || leavesNothing(goods, setting)) return onlyMoney(trade, "pay");
  if (isGoods(goods, setting)) return bought(trade);
  if (change.words.has(TO_HERO)) return onlyMoney(trade, "pay");
  return act || INDEFINITE.has(goods.key(0)) || links.has(EDGES)
    ? bought(trade)
    : askingIfBought(goods, change, setting);
}

const A_SERVICE_FOR = idiom`(take~|ferr~|carr~|row~|guid~|lead~|let~|heal~|show~|tell~|teach~) ${TO_HERO} … for $ | for _ ${COSTING} $`;
const IT_COMES_TO = idiom`^ (that'll | that will) be`;
const IN_HAND = idiom`^ (cash|money|funds|savings)`;

/** With no verb to say which way the money goes. A line of a price list may be a purchase, a sale or a find. */
function readUntold(trade: Trade): Reading | undefined {
  const { words, goods, change } = trade;
  const isOwed = change.act === "have" && words.has(COSTING);
  if (isOwed || change.before.says(A_SERVICE_FOR) || words.says(IT_COMES_TO)) return onlyMoney(trade, "pay");
  if (directionOf(change) || isStanding(change)) return undefined;
  if (words.says(IN_HAND)) return onlyMoney(trade, "gain");
  if (words.has(COSTING) || (isService(goods) && !isSentence(goods))) return onlyMoney(trade, "pay");
  return goods.has(HOLDERS) ? onlyMoney(trade, "gain") : undefined;
}

/** A thing, or only some words, with a sum of money after them. */
export function readTrade(words: Words, change: Change, price: number, setting: Setting): Reading {
  const trade = tradeOf(words, change, price, setting);
  const { goods, act } = trade;
  const { sign, amount, before, scores } = change;
  const reading =
    (change.act && (!act || act === "buy" || (act === "pay" && !isHeld(goods, setting.vocabulary)))
      ? readPaidFor(words, { ...change, act: act ? "pay" : change.act }, setting)
      : undefined) ??
    readOtherCoins(trade) ??
    readValued(trade) ??
    readDeal(trade) ??
    readCost(trade) ??
    readUntold(trade);
  if (reading) return reading;
  // “Ticket -2 gold” may be a purchase, and “ticket - 2 gold” anything.
  const isPriced =
    (sign?.key === "-" || change.words.key(0) === "-") &&
    !isSentence(before) &&
    !leavesNothing(goods, setting) &&
    !act;
  // “Found lance 12 gold”.
  if (
    isGaining(act) &&
    trade.links.at(0) === amount &&
    isPortable(goods) &&
    !goods.has(HOLDERS) &&
    afterName(goods).length === 0
  ) {
    const both = `${goods.text}, ${writeMoney(price, setting.vocabulary.coin)}`;
    return asking(
      { label: "Both", text: both },
      priceChoice(goods, change, setting.vocabulary),
      asAThing(words),
    );
  }
  if ((directionOf(change) || isStanding(change)) && !isPriced && !(sign?.isApart && amount?.isApart))
    return readScore(change, words, setting);
  if (isSentence(before)) return asking(...choicesFor(change, scores), LEFT_OUT);
  const { vocabulary } = setting;
  const worth = writeMoney(price, vocabulary.coin);
  const sale = isHeld(goods, vocabulary) ? [priceChoice(goods, change, vocabulary, "Sell")] : [];
  return asking(
    priceChoice(goods, change, vocabulary),
    ...sale,
    { label: `It is worth ${worth}`, text: `${goods.text} worth ${worth}` },
    ...choicesFor(change, scores),
    asAThing(words),
  );
}

/** In “sword (Combat +1) for 250 Shards”, the first figure is the sword's own. */
export function priceAfterBrackets(words: Words, vocabulary: Vocabulary): Change | undefined {
  const end = words.keys.lastIndexOf(")") + 1;
  const start = end + Number(/^(for|[.,-])$/.test(words.key(end)));
  const price = end > 0 ? findChange(words.slice(start), vocabulary) : undefined;
  return price?.before.length === 0 && priceOf(price, vocabulary)
    ? { ...price, before: words.slice(0, start) }
    : undefined;
}
