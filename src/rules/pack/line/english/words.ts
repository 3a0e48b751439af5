/* The small words that hold a line together. A book's own names are in its file. */

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const unionOf = (...sets: ReadonlySet<string>[]): ReadonlySet<string> =>
  new Set(sets.flatMap((set) => [...set]));

const numbered = (words: string, first: number, step: number): [string, number][] =>
  [...wordSet(words)].map((word, place) => [word, first + place * step]);

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...numbered("one two three four five six seven eight nine ten eleven twelve thirteen fourteen", 1, 1),
  ...numbered("fifteen sixteen seventeen eighteen nineteen", 15, 1),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10),
  ["couple", 2],
  ["dozen", 12],
  ["thousand", 1000],
]);

/* Who. */

export const HERO = wordSet("i you we i'm i've i'd i'll you're you've you'd you'll we're we've we'd we'll");
export const TO_HERO = wordSet("me us you myself yourself ourselves");
export const HEROS = wordSet("my your our");
export const OTHERS =
  wordSet(`he she they it he's she's it's they're they've he'd she'd they'd he'll she'll they'll
  it'll it'd that'll there's that's someone somebody`);
export const TO_OTHERS = wordSet("him them himself herself themselves");
export const SUBJECTS = unionOf(HERO, OTHERS);
export const PEOPLE = unionOf(SUBJECTS, TO_HERO, TO_OTHERS);
/** They stand for a thing that has been named. */
export const PRONOUNS = wordSet("it them this these those both");

/* Before a name. */

export const INDEFINITE = wordSet("a an some another several enough sufficient");
export const DEFINITE = unionOf(HEROS, wordSet("the his her their its this these those"));
export const ARTICLES = unionOf(INDEFINITE, DEFINITE);
export const ENOUGH = wordSet("enough sufficient");
export const IN_FULL = wordSet("all full fully every entire everything completely");

/* Before a verb. */

export const BEING = wordSet("is are was were be been being am i'm you're we're there's");
export const AUXILIARIES = unionOf(
  BEING,
  wordSet(`has have had having will would shall should can could may might must do does did not
    don't doesn't didn't can't cannot couldn't won't isn't wasn't dont doesnt didnt cant wont isnt`),
);
export const ADVERBS =
  wordSet(`also then so now only just still even already later first next again too instead
  otherwise therefore however anyway soon once each apiece both please yet further thus well here there inside within
  nearby earlier ago today back away up down off out over`);
/** “You decide to take” is “you take”. */
export const HELPING =
  wordSet(`to remember decide decides decided manage manages managed need needs needed agree agrees
  agreed able forced obliged allowed going choose chooses chose opt opted proceed proceeded want wish better sure
  offers offered`);
export const NEGATIONS = wordSet("not don't doesn't didn't can't cannot couldn't won't never without");

export const PARTICLES = wordSet("up off out away back over down along");

/* After a name. */

/** What follows one of these says where, when or why, and nothing of the thing itself. */
export const PLACING =
  wordSet(`in into inside within on onto upon from at off out under underneath beneath below above over around round
  along alongside among amongst behind beside between near by across through throughout towards toward as like
  before after during despite via`);
export const PREPOSITIONS = unionOf(PLACING, wordSet("of with without for against to about per"));
export const RELATIVES = wordSet("that which who whose where how");
/** What begins with one of these only explains. */
export const EXPLAINING =
  wordSet(`owing due because than since as for while whilst when whenever if unless until although
  though so thanks once despite whereupon instead`);
export const CONDITIONS = wordSet("if unless");
export const EDGES = wordSet("( ) [ ] , : - . ! ? that which");
export const TIMES = wordSet("x × *");
export const CONTAINING = wordSet("with containing contains contained holding holds");
/** Things that are one, for all their “and”. */
export const PAIRS =
  wordSet(`rope+grapple flint+steel flint+tinder bow+arrow mortar+pestle pestle+mortar block+tackle ball+chain
  needle+thread bit+bridle odds+ends room+board titles+honours sword+sheath dagger+sheath bed+breakfast
  board+breakfast bread+cheese bread+water bread+butter board+lodging food+lodging food+lodgings food+drink
  smith+wesson black+white gold+silver silver+gold initial+current current+initial`);
export const EXCLAMATIONS =
  wordSet(`sir master too wahoo woohoo yay hooray hurrah ouch oops ow ooh oh ah alas yes no
  okay ok well nice great good damn sigh phew wow hey ha now so then finally luckily sadly anyway however behold gulp bye goodbye thanks please obviously apparently naturally
 cha-ching score result ew yikes argh ugh eek`);

/* Around a figure. */

export const FILLERS =
  wordSet(`a an the my your our his her their its this these those of to from by with at on point points pt pts score
  scores total totals level levels rating ratings ability abilities stat stats attribute attributes value extra further
  additional more another precious valuable measly hefty whopping mere massive big single whole much-needed previously
  own future unit units goes go went gone been off back worth any equal roll as much many least yet ( ) [ ] :`);
export const INITIAL = wordSet(
  "initial init starting original basic base maximum max permanent normal unwounded start",
);
export const DAMAGE = wordSet("damage dmg wound wounds");
export const LIFE_WORDS = ["hp", "hit points", "hit point", "life", "health"];
export const FIGHT_WORDS = wordSet("fight fights fighting combat combats battle duel duration");
export const ATTACK_WORDS = [
  "attack strength",
  "attack",
  "as",
  "hit",
  "attack rolls",
  "attack roll",
  "attack strengths",
  "fight rolls",
];
/** Beside a figure, these say which way it goes. */
export const GAINS = wordSet(
  "bonus additional extra new prize reward bounty retainer richer stronger better ahead winnings wages booty loot treasure payment",
);
export const LOSSES = wordSet("loss penalty lower poorer fewer lighter weaker worse goodbye");
export const COSTING = wordSet(
  "cost costs costing charge charges fee toll price levy tax fare demand demands fine bribe",
);
