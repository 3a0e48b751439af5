import { unionOf, wordSet } from "./words.ts";

/* Kinds of thing that any book may speak of. */

/** What goes with any book's name for its money. */
export const COIN_WORDS = wordSet("piece pieces pcs coin coins crown crowns of money cash funds");
export const GOLD_WORDS = wordSet("g gp gps gp's gc gcs golden");
/** Other books' money and scores, which a player may type from habit. */
export const CURRENCIES = wordSet("gold credit credits kopecks dollars money");
export const OTHER_LIVES = wordSet("stamina endurance strength");
export const OTHER_SKILLS = wordSet("skill dexterity");
export const TROOPS = wordSet("troop troops men soldier soldiers");

export const FOOD = wordSet(
  "meal meals provision provisions prov provs ration rations food grub vittles victuals",
);

/** In “50 ft rope” and “12 gauge shotgun” the number is a size. */
export const MEASURES =
  wordSet(`ft feet foot inch inches yard yards yd yds m cm mm metre metres meter meters lb lbs
  oz kg pounder gauge bore cal calibre caliber sided leaf ' " ′ ” - %`);
/** Gamebooks number these. */
export const NUMBERED = wordSet(
  "key door room page section number no # marked numbered inscribed engraved stamped",
);
/** So “Box3” is not three of a Bo. */
export const ENDING_IN_X = wordSet(
  "box ax wax flax fox hex codex index crucifix lynx mix onyx phoenix six sphinx",
);

export const VESSELS = wordSet("potion vial phial flask bottle dose draught measure meal");
export const SPELLS = wordSet("spell spells");
/** What things are counted in: “Oil, 2 flasks”. */
export const UNITS = wordSet(
  "flasks vials bottles pints sticks sets pairs boxes packs tins cans sheets pieces",
);
/** They are left behind when what they hold is taken. */
export const HOLDERS = wordSet(`purse pouch bag sack chest box pile casket crate coffer cupboard drawer wallet
  haversack package parcel hoard stash cache`);
export const CONSUMABLES =
  wordSet(`potion potions salve elixir tonic balm ointment herb herbs berries berry fruit brandy wine brew liquid
  water vial phial flask bottle draught bandage bandages medkit medikit kit medicine healing aid pill pills antidote`);
export const WEAPONS =
  wordSet(`sword blade knife dagger axe mace hammer warhammer spear staff club scimitar sabre saber cleaver hatchet
  weapon rapier pickaxe machete bayonet katana cutlass broadsword longsword shortsword battleaxe bow crossbow whip lance flail
  quarterstaff stiletto dirk handaxe greatsword greataxe morningstar trident cudgel truncheon`);
export const WEARABLES =
  wordSet(`helmet helm shield armour armor mail chainmail breastplate waistcoat vest jerkin cloak belt crown
  boots gloves glove gauntlet gauntlets bracers ring amulet charm pendant talisman medallion bracelet armband`);
export const AMMUNITION = wordSet("arrows bolts quarrels bullets rounds shells darts");
export const GEAR = unionOf(WEAPONS, WEARABLES, CONSUMABLES);
/** What is eaten or drunk on the spot, or makes up a meal. */
export const EDIBLES =
  wordSet(`bread cheese apple apples egg eggs fruit fruits berries nuts meat fish milk wine water ale biscuits vegetables
  rice ham sausage sausages cake cakes honey beans venison roots mushrooms`);
/** What adventurers are often given, besides gear. */
export const FINDS =
  wordSet(`key map scroll parchment letter note book tome journal diary page ticket pass permit seal token badge card
  gem gemstone jewel ruby emerald diamond sapphire opal pearl topaz amethyst jade crystal stone pebble nugget ingot
  rope chain net hook grapple spike stake nail wire string twine lantern lamp torch candle tinderbox flint oil mirror
  lens spyglass telescope compass hourglass wand rod orb sceptre whistle flute horn pipe bell harp lute drum necklace
  brooch earring bangle circlet locket clasp buckle idol statue statuette figurine doll crucifix cross relic goblet
  chalice cup bowl plate spoon pot pan jar jug canteen waterskin tooth teeth skull bone claw fang feather egg hair
  arrow bolt dart bullet quiver sling pistol revolver rifle shotgun gun grenade mask hat cap robe gown cape coat
  jacket shirt suit shoe sandal fur skin pelt blanket tent bedroll backpack satchel purse pouch bag sack box casket
  case tube lockpick mallet chisel crowbar shovel spade saw file needle comb brush chalk ink quill dice disc ball
  sphere cube dust powder sand salt garlic cheese bread apple leaf leaves root seed flower mushroom moss wax beeswax
  glue horse mule spell anklet apron bandana banner basket bead beads bracer brick bucket cage cane cartridge cloth
  collar cord cushion dish emblem eyepatch fan flag flare flashlight fleece fork garnet girdle goggles hairbrush
  handbell handkerchief harness headband hide hood jet kettle key-ring keyring ladder lasso lighter lodestone lyre
  magnet manacles handcuffs matches medal monocle moonstone napkin onyx oar paper pen pencil pendulum perfume picture
  pin pillow pole portrait prism quartz radio ribbon rug runestone saddle sash scabbard scarf scissors sextant sheath
  shell shuriken sickle skullcap slippers snuffbox soap spanner spectacles sponge stick tablet tankard tapestry
  tarpaulin thread tiara tile tongs globe shard artefact artifact canister saddlebags tool toolkit torc towel trinket
  trumpet tunic tusk urn vase veil wallet watch whetstone wig wrench binoculars`);

/** What is paid for, and leaves nothing to carry. */
export const SERVICES =
  wordSet(`room bed night lodging lodgings board passage fare toll ride ferry crossing entry entrance admission supplies
  information advice directions drink drinks ale beer round healing treatment bribe trip journey voyage berth stay
  service services trouble troubles help privilege game bet wager lesson training repair repairs guide stabling glimpse stew soup
 broth dinner supper breakfast lunch mug pint tankard`);
export const BODY = wordSet(
  "arm arms leg legs shoulder neck eye eyes face ribs thigh knee foot feet ankle head",
);
/** What hurts. */
export const HAZARDS =
  wordSet(`wound wounds shock fever trap fall bite sting poison poisoned blast fumes curse injury injuries
  blow hit hits beating cold heat hunger thirst fatigue exhaustion`);
/** What a story may say is had, taken or lost, and nobody carries. */
export const NOT_THINGS = unionOf(
  wordSet(`fright shock scare chance rest sleep nap look glance peek idea breath moment time way path road route turn
  step seat swim bath sip swig bite advantage surprise footing balance grip nerve temper life fight combat battle
  attack round blow hit risk cover aim shelter leave courage feeling thanks trouble nothing something anything place
  door room passage corridor tunnel cave floor ground wall stairs exit lock fountain well altar body bodies corpse
  corpses man men woman guard guards hero creature enemy enemies companion companions friend friends head arm leg hand
  hands feet fall wound wounds injury beating rest journey adventure quest search consciousness control sight luck
  one other others number hour hours use wages force brunt lot fare payment reward amount charge bit spot few much whatever stuff mitts knock knocks hits
  contest game bet race prize junction direction pity interest liking lesson nip tumble dip stand swing stab dive
  leap jump run walk ride turn vow oath load bribe opportunity choice option decision strength hope faith heart mind pride
  dignity patience eye eyes face neck back side shoulder blood pain damage half none ground tavern inn shop
  hut town city village river lake bridge forest troll orc goblin dwarf wizard stranger gratitude help
  vendor merchant trader innkeeper landlord captain owner yours cause fact gift bonus offer apology challenge table desk`),
);

/** Gear lists put these after a comma, as in “Rope, silk”. */
export const ADJECTIVES =
  wordSet(`silk silver golden wooden wood oak hickory iron leather brass copper steel bronze tin glass wool cotton linen
  canvas hempen trail purple red blue green black white yellow brown grey gray short long small large big tiny huge
  heavy light thin thick old ancient strange odd rusty dirty dusty shiny tall two-handed common fine plain fancy
  sharp blunt dark pale round flat smooth rough ornate simple sturdy magic empty`);
/** They say what the player thinks of a thing, or that it is one more. */
export const ASIDE_ADJECTIVES =
  wordSet(`proud owner own trusty faithful nice lovely handy useful extra additional further single
  remaining said aforementioned usual standard obligatory constant very quite rather second third more of any`);
