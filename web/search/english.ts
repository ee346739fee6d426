/** What search knows of English. */

const groups = (list: string) => list.split(",").map((group) => group.trim().split(/\s+/));

/** These count for little in a query, but are never dropped: "when not to test" is a heading. */
export const COMMON_WORDS = new Set(
  `a about an and any are as at be by can could did do does for from get gets happen happens has
  have how i if in into is it its long many me mean means much my need of on one or rule rules
  should so some someone something take takes than that the their them then there they this to was
  we what when where which who why will with work works would you your again also am amount
  anyone anything been being but cant dont doesnt enough exactly go goes going good got him her his
  he she just know let like look more off ok our out people person himself myself its itself im ive whats theres really still thing things too
  try trying up down us want way were while table tables chart list page section formula`.split(
    /\s+/,
  ),
);

/** These could be in a question about anything, so they count for half. */
export const VAGUE_WORDS = new Set(
  `after against all ally always another around away back before big both come comes day each else
  enemy even ever every far fast few find friend full give gives guy hard help high keep left make
  makes making most never new next now only onto other over own party past player players put right
  same say stop talk tell three through time turn two under use used using without`.split(/\s+/),
);

/** These count for little too, although a word in each can be a keyword alone. */
export const COMMON_PHRASES = `work out, figure out, count as, look up, deal with, at once,
  kind of, sort of, in total, at all, right now, each other`.split(/,\s*/);

/** Game terms that the stemmer would take for another word. */
export const UNSTEMMED = new Set(["winded", "ranged"]);

/** Forms that no stemmer can undo, each after its plain word. */
export const IRREGULAR = new Map(
  groups(`bleed bled, break broke broken, buy bought, catch caught, choose chose chosen,
  drink drank drunk, dwarf dwarves dwarven dwarvish, elf elves elven elvish, fall fell fallen,
  fight fought, find found, flee fled, fly flew flight, foot feet, give gave given,
  half halves halve halved, hide hid hidden, hold held, keep kept, lie lying lied, knife knives,
  lizardfolk lizardman lizardmen, merfolk merman mermaid, lose lost,
  make made, man men, maximum maxima, orc orcish ork orks, pay paid, sell sold, shoot shot,
  sink sank sunk sunken, spend spent, strike struck, sweep swept, thief thieves,
  throw threw thrown, wear wore worn, werewolf werewolves, win won, wolf wolves`).flatMap(
    ([plain, ...forms]) => forms.map((form) => [form, plain as string]),
  ),
);

/** Brings British and US spellings together. It does not matter that the result is neither. */
export const SPELLINGS: [RegExp, string][] = [
  [/(..)our/, "$1or"],
  [/euver|oeuvre(?=s?$)/, "oeuvr"],
  [/(...[iy])s(?=e[ds]?$|ing$|ation)/, "$1z"],
  [/([fc]en)c(?=e)/, "$1s"],
  [/(..)tre(?=s?$)/, "$1ter"],
  [/^artef/, "artif"],
  [/iality/, "ialty"],
];

/** Each word also finds the others in its group. The glossaries supply the games' initials. */
export const SYNONYMS = groups(`str strength, con constitution, dex dexterity, siz size,
  int intelligence, cha charisma, gp gold, sp silver, cp copper, dmg damage, xp experience,
  gm dm gamemaster, vs versus against, max maximum cap, min minimum, lvl level,
  stat characteristic, die dice, die dying, dying dead death,
  cost price, ship boat vessel,
  test check roll, spell shaping, make craft create, odds chance probability,
  monster creature, race racial species, recover recovery, fail failure, succeed success`);
