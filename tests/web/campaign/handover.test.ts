/** A player and a GM pass one character back and forth by links. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { CalculatorCard, Entry } from "../../../web/campaign/card";
import { historyWith, shareFor } from "../../../web/campaign/handover/hoard";
import { readLink, writeFragment } from "../../../web/campaign/handover/link";
import { arriving, parcelOf, type Side, withLatest } from "../../../web/campaign/handover/parcel";
import { withEntry, withoutEntry } from "../../../web/campaign/history";
import { erased } from "../../../web/campaign/merge/versions";
import { codeFor } from "../../../web/handover/code";
import type { Figures, Inputs } from "../../../web/python/protocol";
import { randomId } from "../../../web/ui/dom";
import { type Answer, Device, dice, ship } from "./devices";

const SITE = "https://someone.github.io/crux-rules/screen/";
const AYLA: CalculatorCard = {
  ...{ ...ship("ayla"), calculator: "character", name: "Ayla <b>Ærling</b>" },
  inputs: Object.fromEntries(
    new URLSearchParams(
      "name=Ayla&race=human&str=8&con=11&dex=12&siz=9&int=18&pow=18&cha=10&shaper=1" +
        "&cells=Alter·Flesh, Ward·Flesh&weapons=Quarterstaff, Dagger, Sling&armour=leather" +
        "&trade_resistances=10&trade_combat=20&trade_practical=20&dodge_points=20" +
        "&persistence_points=20&close_combat_points=10&ranged_combat_points=20&lore_own_points=20" +
        "&shaping_points=30&healing_points=25&influence_points=10&perception_points=20",
    ),
  ),
};
const POTION: CalculatorCard = { ...ship("potion"), calculator: "enchantment" };

const neverAsked: Answer = ({ field }) => assert.fail(`Asked about ${field}`);

class Person extends Device {
  constructor(
    readonly side: Side,
    cards: CalculatorCard[] = [],
  ) {
    super(side === "GM" ? "k29xd7a" : "0pq4mzu", cards);
  }

  card = (id = AYLA.id) => this.cards.get(id) as CalculatorCard;
  total = (key: string) => this.card().history.reduce((sum, { by }) => sum + (by[key] ?? 0), 0);
  parcel = () => parcelOf(AYLA.id, this.cards, this.side);
  link = async (latest = Infinity) =>
    SITE + (await writeFragment(withLatest(this.parcel(), latest)));

  write(id: string, by: Entry["by"], source = id): void {
    this.edit(AYLA.id, { history: withEntry(this.card().history, id, source, by) });
  }

  async open(link: string, answer = neverAsked) {
    return this.merge(arriving(await readLink(link), this.cards, this.name, 5000), answer);
  }
}

async function table(): Promise<[Person, Person]> {
  const [player, gm] = [new Person("player", [AYLA]), new Person("GM")];
  await gm.open(await player.link());
  return [player, gm];
}

/** Such entries as an evening of play leaves. */
function playOn(player: Person, count: number, seed: number): void {
  const { below, pick } = dice(seed);
  const gear = ["Rope", "Torch", "Rations", "Arrows", "Bedroll", "Lantern", "Oil", "Healing kit"];
  const rolls = (key: string) => `${key}*${below(1e9)}`;
  const events: (() => [Entry["by"], string, string, Inputs])[] = [
    (spell = pick(["Firebolt", "Mend flesh", "Ward", "Light"])) => [
      { pp: -1 - below(6) },
      `Cast ${spell}`,
      "cast",
      { on: pick(["Me", "Someone or something else"]), spell, rolls: rolls("shaping") },
    ],
    (amount = 3 + below(7)) => [
      { hp: 2 - amount, ...(amount > 7 && { wounded: 1 }) },
      `A hit for ${amount}`,
      "hit",
      { ap: "2", amount: String(amount) },
    ],
    (length = pick(["2", "8", "24"])) => [
      { hp: below(4), pp: 1 + below(12) },
      `Rest, ${length} hours`,
      "rest",
      { taken: "1", length },
    ],
    () => [
      { "gear:Sling stones": -1 },
      "Sling",
      "attack",
      { weapon: "Sling", rolls: rolls("attack") },
    ],
    () => [{ hero_points: -1 }, "By hand", "adjust", { number: "hero_points" }],
    (what = pick(gear)) => [
      { coins: -1 - below(90), [`gear:${what}`]: 1 },
      `Bought ${what}`,
      "buy",
      { what },
    ],
  ];
  for (let each = 0; each < count; each++) {
    const [by, source, ...asked] = pick(events)();
    const history = withEntry(player.card().history, randomId(), source, by);
    player.edit(AYLA.id, { history: history.with(-1, { ...(history.at(-1) as Entry), asked }) });
  }
}

test("every gift and purchase counts once, in whatever order the links are opened", async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { below, pick } = dice(seed);
    const [player, gm] = await table();
    const links: [Person, string][] = [];
    const [gifts, spent] = [new Map<string, number>(), { coins: 0, rope: 0 }];
    for (let step = 0; step < 30; step++) {
      const act = below(6);
      if (act === 0) {
        // A new gift, or one whose roll has been mended.
        const [id, coins] = [`gift-${below(6)}`, 1 + below(500)];
        gm.write(id, { coins, ip: 1, "gear:Rope": 1, hero_points: 1 });
        gifts.set(id, coins);
      } else if (act === 1) {
        player.write(`bought-${step}`, { coins: -10, "gear:Rope": 1, hero_points: -1, pp: -2 });
        player.write(`sold-${step}`, { coins: 3, pp: 1 });
        Object.assign(spent, { coins: spent.coins + 7, rope: spent.rope + 1 });
      } else if (act === 2) links.push([player, await gm.link()]);
      else if (act === 3) links.push([gm, await player.link()]);
      else if (links.length) {
        const [to, link] = pick(links);
        await to.open(link);
      }
    }
    await player.open(await gm.link());
    await gm.open(await player.link());
    for (const [to, link] of links) assert.deepEqual(await to.open(link), [], `Seed ${seed}`);
    const given = [...gifts.values()].reduce((sum, coins) => sum + coins, 0);
    for (const side of [player, gm]) {
      assert.deepEqual(
        ["coins", "ip", "gear:Rope", "hero_points"].map(side.total),
        [given - spent.coins, gifts.size, gifts.size + spent.rope, gifts.size - spent.rope],
        `Seed ${seed}`,
      );
      assert.equal(side.cards.size, 1);
    }
  }
});

test("a wound that both wrote down is asked about once, and the answer spares the rest", async () => {
  const [player, gm] = await table();
  player.write("hit", { hp: -5 });
  player.write("rope", { coins: -10 });
  gm.write("fight", { hp: -5, coins: 400 });
  const asked: unknown[] = [];
  await player.open(await gm.link(), ({ field, outcomes, sources }) => {
    asked.push([field, outcomes, sources]);
    return "mine";
  });
  const sources = { mine: ["hit"], theirs: ["fight"] };
  assert.deepEqual(asked, [["hp", { mine: -5, theirs: -5, both: -10 }, sources]]);
  await gm.open(await player.link());
  for (const side of [player, gm]) assert.deepEqual(["hp", "coins"].map(side.total), [-5, 390]);
});

test("a wound that one side removes is not asked about, and a fight that goes on is", async () => {
  const [player, gm] = await table();
  player.write("hit", { hp: -5 });
  await gm.open(await player.link());
  gm.edit(AYLA.id, { history: [] });
  player.write("another", { hp: -2 });
  player.write("rest", { hp: 1 });
  await player.open(await gm.link());
  assert.equal(player.total("hp"), -1);
  await gm.open(await player.link());
  gm.write("fight", { hp: -3 });
  await player.open(await gm.link());
  gm.write("fight", { hp: -7 });
  player.write("the same", { hp: -4 });
  await player.open(await gm.link(), () => "theirs");
  assert.equal(player.total("hp"), -8);
});

const hit = (amount: number, id = "hit"): Entry => ({
  ...{ id, at: 1, source: `A hit for ${amount}`, by: { hp: 2 - amount } },
  asked: ["hit", { amount: String(amount) }],
});

test("of two mends of one hit, the chosen one stands whole", async () => {
  for (const [choice, amount] of [
    ["mine", 5],
    ["theirs", 4],
  ] as const) {
    const [player, gm] = await table();
    player.edit(AYLA.id, { history: [hit(3)] });
    await gm.open(await player.link());
    player.edit(AYLA.id, { history: [hit(5)] });
    gm.edit(AYLA.id, { history: [hit(4)] });
    await player.open(await gm.link(), () => choice);
    await gm.open(await player.link());
    for (const side of [player, gm])
      assert.deepEqual(
        side.card().history.map(({ clock: _, ...it }) => it),
        [hit(amount)],
      );
  }
});

test("a hit that was written down twice cannot be asked again once it is discounted", async () => {
  const [player, gm] = await table();
  player.edit(AYLA.id, { history: [hit(5)] });
  gm.edit(AYLA.id, { history: [hit(5, "same")] });
  await player.open(await gm.link(), () => "theirs");
  const left = player.card().history.map(({ by, asked }) => [by, asked]);
  assert.deepEqual(left, [
    [{}, undefined],
    [{ hp: -3 }, hit(5).asked],
  ]);
});

test("a number with no label is never asked about", async () => {
  const [player, gm] = await table();
  const tended = { name: "tended", label: "", start: 0, low: 0, high: 9 };
  const figures = { trackers: [tended], creatures: [] } as unknown as Figures;
  for (const side of [player, gm]) side.write(side.name, { tended: 1 });
  player.cards.set(AYLA.id, { ...player.card(), figures });
  await player.open(await gm.link());
  assert.equal(player.total("tended"), 2);
});

test("a gift that both sides mended is asked about without the purchases", async () => {
  const [player, gm] = await table();
  gm.write("gift", { coins: 400 });
  await player.open(await gm.link());
  gm.write("gift", { coins: 450 });
  player.write("gift", { coins: 300 });
  player.write("rope", { coins: -10 });
  await player.open(await gm.link(), () => "theirs");
  assert.equal(player.total("coins"), 440);
});

test("each side's note, group and place stay its own", async () => {
  const [player, gm] = await table();
  const own = ({ note, group, order }: CalculatorCard) => ({ note, group, order });
  assert.deepEqual(own(gm.card()), { note: "", group: "", order: 5000 });
  const secret = { note: "A changeling", group: "Doomed", order: 7 };
  gm.edit(AYLA.id, secret);
  gm.cards.set(POTION.id, { ...POTION, note: "Cursed", holder: AYLA.id });
  player.edit(AYLA.id, { note: "Owes Brom", name: "Ayla the Bold" });
  assert.doesNotMatch(JSON.stringify(await readLink(await gm.link())), /changeling|Doomed|Cursed/);
  await player.open(await gm.link());
  await gm.open(await player.link());
  assert.deepEqual(own(gm.card()), secret);
  assert.deepEqual(own(player.card()), { note: "Owes Brom", group: "", order: 1 });
  assert.deepEqual([gm.card().name, gm.card(POTION.id).note], ["Ayla the Bold", "Cursed"]);
});

test("an entry travels whole, so that either side can ask it again", async () => {
  const [player, gm] = await table();
  const sword: Entry = {
    id: "s",
    at: 1,
    source: "Bought",
    by: { coins: -9 },
    inputs: { weapons: ["", "Sword"] },
    asked: ["buy", { what: "sword" }],
  };
  player.edit(AYLA.id, { history: [sword] });
  await gm.open(await player.link());
  assert.deepEqual(gm.card().history, [{ ...sword, clock: { [player.name]: 1 } }]);
  assert.deepEqual(await player.open(await gm.link()), []);
});

test("a character who is handed over again comes back from the bin, or from beyond it", async () => {
  const [player, gm] = await table();
  gm.edit(AYLA.id, { deleted: true });
  await gm.open(await player.link());
  assert.equal(gm.card().deleted, undefined);
  gm.cards.set(AYLA.id, erased(gm.card(), gm.name));
  await gm.open(await player.link());
  assert.deepEqual([gm.card().deleted, gm.card().inputs], [undefined, AYLA.inputs]);
});

test("an item travels with its holder, and leaves when it changes hands", async () => {
  const [player, gm] = await table();
  gm.cards.set(POTION.id, POTION).set("ring", { ...POTION, id: "ring", holder: "villain" });
  gm.edit(POTION.id, { holder: AYLA.id });
  const given = await gm.link();
  await player.open(given);
  assert.deepEqual([...player.cards.keys()], [AYLA.id, POTION.id]);
  player.edit(POTION.id, { history: withEntry([], "sip", "Drunk", { charges: -1 }) });
  await gm.open(await player.link());
  assert.equal(gm.card(POTION.id).history.length, 1);
  gm.edit(POTION.id, { holder: "villain" });
  assert.doesNotMatch(JSON.stringify(gm.parcel()), /villain/);
  for (const link of [await gm.link(), given]) await player.open(link);
  await gm.open(await player.link());
  assert.deepEqual(
    [player, gm].map((it) => it.card(POTION.id).holder),
    [undefined, "villain"],
  );
  gm.edit(POTION.id, { holder: AYLA.id });
  await player.open(await gm.link());
  assert.equal(player.card(POTION.id).holder, AYLA.id);
});

test("a charge that was spent before an item changed hands reaches the GM, as does its undoing", async () => {
  const [player, gm] = await table();
  gm.cards.set(POTION.id, POTION);
  gm.edit(POTION.id, { holder: AYLA.id });
  await player.open(await gm.link());
  player.write("sip", {});
  player.edit(POTION.id, { history: withEntry([], "sip", "Drunk", { charges: -1 }) });
  gm.edit(POTION.id, { holder: "brom" });
  await player.open(await gm.link());
  await gm.open(await player.link());
  assert.deepEqual([gm.card(POTION.id).holder, gm.card(POTION.id).history.length], ["brom", 1]);
  assert.doesNotMatch(JSON.stringify(gm.parcel()), /brom/);
  for (const id of [AYLA.id, POTION.id]) player.edit(id, { history: [] });
  await gm.open(await player.link());
  assert.deepEqual([gm.card(POTION.id).holder, gm.card(POTION.id).history], ["brom", []]);
  const stranger = new Person("GM");
  await stranger.open(await player.link());
  assert.deepEqual([...stranger.cards.keys()], [AYLA.id]);
});

test("an item that turns out to be another's work leaves its first maker", async () => {
  const [player, gm] = await table();
  gm.cards.set(POTION.id, POTION);
  gm.edit(POTION.id, { maker: AYLA.id });
  await player.open(await gm.link());
  gm.edit(POTION.id, { maker: "villain" });
  await player.open(await gm.link());
  await gm.open(await player.link());
  assert.deepEqual(
    [player, gm].map((it) => it.card(POTION.id).maker),
    [undefined, "villain"],
  );
});

test("a hoard's shares add up to it, however often it is shared or mended", () => {
  const { below } = dice(1);
  let cards = ["a", "b", "c", "d", "e"].map((id) => ({ ...AYLA, id }));
  for (let time = 0; time < 50; time++) {
    const hoard = {
      id: "hoard",
      name: "Troll hoard",
      worth: 1 + below(5000),
      isGoods: false,
      items: [],
    };
    const party = cards.slice(below(5));
    cards = cards.map((card) => ({
      ...card,
      history: historyWith(card, hoard, shareFor(card, party, hoard)),
    }));
    const shares = cards.flatMap(({ history }) => history.map(({ by }) => Number(by.coins)));
    assert.deepEqual([shares.length, shares.reduce((a, b) => a + b)], [party.length, hoard.worth]);
    assert.ok(Math.max(...shares) - Math.min(...shares) <= 1);
  }
});

test("goods that are sold while their share is mended leave the difference", async () => {
  const [player, gm] = await table();
  function share(worth: number): void {
    const hoard = { id: "hoard", name: "", worth, isGoods: true, items: [] };
    gm.edit(AYLA.id, { history: historyWith(gm.card(), hoard, shareFor(AYLA, [AYLA], hoard)) });
  }
  share(2000);
  await player.open(await gm.link());
  player.write("sale", { goods: -2000, coins: 2000 });
  share(3000);
  await player.open(await gm.link());
  assert.deepEqual(["goods", "coins"].map(player.total), [1000, 2000]);
});

test("a link reads as a chat app leaves it", async () => {
  const player = new Person("player", [AYLA]);
  playOn(player, 20, 1);
  const link = await player.link();
  const wrapped = (url: string) => `https://chat.example/out?u=${encodeURIComponent(url)}&h=A1`;
  for (const text of [
    `${link}.`,
    `Here she is (${link}). See you at 8`,
    `\ufeff<${link}>\r\n`,
    link.replace(/.{50}/g, "$&\r\n> "),
    link.replace(/.{7}/g, "$&\u200b"),
    link.replace(/.{72}/g, "$&%20"),
    link.toLowerCase(),
    link.replace(SITE, "http://192.168.1.4:8000/sheet/?fbclid=x"),
    wrapped(link),
    wrapped(wrapped(link)),
  ]) {
    assert.deepEqual(await readLink(text), player.parcel(), text);
  }
});

test("a link that is cut off or changed anywhere is refused", async () => {
  const player = new Person("player", [AYLA]);
  const link = await player.link();
  // The last letter may hold only spare bits.
  for (let at = link.indexOf("="); at < link.length - 1; at++) {
    const changed = link.slice(0, at) + (link[at] === "7" ? "8" : "7") + link.slice(at + 1);
    for (const text of [link.slice(0, at), `${link.slice(0, at)}… Read more`, changed]) {
      const read = await readLink(text).catch(({ message }) => message);
      if (typeof read === "string") assert.match(read, /damaged or cut off|newer version/);
      else assert.deepEqual([text, read], [changed, player.parcel()]);
    }
  }
  await assert.rejects(readLink(SITE), /not a character's link/);
});

test("a link that holds anything but a character and items, or too much, is refused", async () => {
  const linkOf = (cards: unknown[]) =>
    writeFragment({ from: "player", moved: {}, cards: cards as CalculatorCard[] });
  for (const cards of [[], [ship("a")], [AYLA, AYLA], [{ ...AYLA, name: 5 }], [AYLA, ship("a")]]) {
    await assert.rejects(readLink(await linkOf(cards)), /damaged/);
  }
  const vast = await linkOf([{ ...AYLA, name: "a".repeat(3_000_000) }]);
  assert.ok(vast.length < 10_000);
  await assert.rejects(readLink(vast), /limit of 2 MB/);
});

test("a long evening fits a code whole, and a campaign's latest changes reach one who has the rest", async () => {
  const [player, gm] = await table();
  async function scan() {
    let link = "";
    const code = await codeFor(player.parcel(), async (part) => {
      link = SITE + (await writeFragment(part));
      return link;
    });
    return { link, isPartial: code?.isPartial };
  }
  for (let evening = 1; evening <= 4; evening++) {
    playOn(player, 55, evening);
    const [first] = player.card().history as [Entry];
    player.edit(AYLA.id, { history: withoutEntry(player.card().history, first.id) });
    gm.write(`gift-${evening}`, { coins: 400 });
    await player.open(await gm.link());
    const { link, isPartial } = await scan();
    assert.equal(isPartial, evening > 1);
    await gm.open(link);
    assert.deepEqual(gm.card().history, player.card().history);
    if (isPartial) await assert.rejects(new Person("GM").open(link), /only the latest changes/);
  }
  const { below } = dice(1);
  player.edit(AYLA.id, { name: Array.from({ length: 900 }, () => below(1e6)).join() });
  assert.equal((await scan()).isPartial, undefined);
});
