type Entry = Readonly<Record<string, string | number>>;

export const ROLES: readonly Entry[] = [
  {
    name: "Scout",
    money: 15,
    notes: "Goes ahead and shoots first",
    skills: "archery, tracking, stealth, climbing, foraging",
    items:
      "short bow weapon=basic-ranged range=60 ammo=arrows skills=archery; knife weapon=small-melee; arrows x2; leather coat armor=1",
  },
  {
    name: "Bruiser",
    money: 10,
    notes: "Stands in the doorway",
    skills: "brawling, intimidation, hauling, smithing, endurance",
    items: "maul weapon=large-melee skills=brawling; mail armor=2; rope",
  },
  {
    name: "Medic",
    money: 20,
    notes: "Gets the others home",
    skills: "medicine, herbs, anatomy, calming, cooking",
    items: "sling weapon=basic-ranged range=30 reload=0; bandages x3; needle and thread pocket=yes",
  },
  {
    name: "Duelist",
    money: 25,
    notes: "Settles things politely, with a blade",
    skills: "fencing, etiquette, acrobatics, taunting, gambling",
    items: "rapier weapon=medium-melee finesse=yes skills=fencing; padded vest armor=1; gloves pocket=yes",
  },
  {
    name: "Tinker",
    money: 15,
    notes: "Opens, mends and improves",
    skills: "locks, traps, repair, marksmanship, chemistry",
    items:
      "crossbow weapon=heavy-ranged range=60 ammo=bolts skills=marksmanship; wrench weapon=small-melee; bolts x2; picks pocket=yes",
  },
  {
    name: "Envoy",
    money: 40,
    notes: "Would rather talk",
    skills: "persuasion, deceit, languages, haggling, law, throwing",
    items: "darts weapon=thrown range=20 skills=throwing; cane weapon=small-melee; sealed letter pocket=yes",
  },
];

export const CREATURES: readonly Entry[] = [
  {
    name: "Bandit",
    str: 12,
    dex: 10,
    con: 8,
    items: "sword weapon=medium-melee",
    money: 4,
    notes: "Runs once the odds turn",
  },
  {
    name: "Bandit Chief",
    level: 4,
    str: 14,
    dex: 12,
    con: 12,
    cha: 13,
    skills: "swordplay",
    items: "sabre weapon=medium-melee skills=swordplay; brigandine armor=1",
    money: 30,
    abilities: "Rally do=heal enemies 3 temp uses=1",
  },
  {
    name: "Poacher",
    str: 8,
    dex: 14,
    con: 7,
    wis: 13,
    items: "bow weapon=basic-ranged range=40 reload=3 ammo=arrows; knife weapon=small-melee; arrows x2",
  },
  { name: "Watchman", level: 2, str: 12, con: 11, items: "halberd weapon=large-melee; mail armor=2" },
  {
    name: "Arbalist",
    level: 2,
    dex: 13,
    con: 9,
    items: "crossbow weapon=heavy-ranged range=80 ammo=bolts; dirk weapon=small-melee; bolts x3; gambeson armor=1",
  },
  {
    name: "Cultist",
    str: 9,
    con: 7,
    wis: 6,
    cha: 12,
    items: "crooked dagger weapon=small-melee",
    notes: "Never checks morale",
  },
  { name: "Goblin", str: 7, dex: 13, con: 5, int: 8, items: "shiv weapon=small-melee; stones weapon=thrown range=20" },
  {
    name: "Giant Rat",
    str: 5,
    dex: 12,
    con: 3,
    int: 2,
    items: "bite weapon=small-melee damage=1d4 pocket=yes natural=yes",
  },
  {
    name: "Wolf",
    str: 12,
    dex: 13,
    con: 7,
    int: 3,
    wis: 14,
    items: "bite weapon=medium-melee pocket=yes natural=yes",
    notes: "Assists the pack before biting",
  },
  {
    name: "Boar",
    level: 2,
    str: 15,
    dex: 8,
    con: 13,
    int: 2,
    items: "tusks weapon=medium-melee pocket=yes natural=yes; bristles armor=1 pocket=yes natural=yes",
  },
  {
    name: "Bear",
    level: 5,
    str: 18,
    dex: 9,
    con: 17,
    int: 3,
    items: "claws weapon=large-melee pocket=yes natural=yes; fur armor=1 pocket=yes natural=yes",
  },
  {
    name: "Skeleton",
    str: 10,
    dex: 9,
    con: 6,
    int: 3,
    cha: 1,
    items: "rusty spear weapon=medium-melee; cracked shield armor=1",
  },
  {
    name: "Bog Lurker",
    level: 3,
    str: 14,
    dex: 7,
    con: 14,
    int: 4,
    items: "grasp weapon=medium-melee pocket=yes natural=yes",
    notes: "A hit may drag its target prone",
    abilities: "Drag Under do=condition @target prone free=yes recharge=4",
  },
  {
    name: "Ogre",
    level: 5,
    str: 19,
    dex: 7,
    con: 18,
    int: 5,
    items: "tree limb weapon=large-melee; boulder weapon=thrown damage=2d4 range=30; hides armor=1",
  },
  {
    name: "Clockwork Sentry",
    level: 4,
    str: 13,
    dex: 11,
    con: 10,
    cha: 1,
    items: "dart drum weapon=rapidfire range=30; plating armor=3 natural=yes",
    notes: "Loud when it reloads",
    cues: "when @self down note Its bell rings on, and can be heard far off",
  },
  {
    name: "Fen Troll",
    level: 6,
    str: 17,
    dex: 9,
    con: 20,
    int: 5,
    actions: 2,
    items: "claws weapon=medium-melee pocket=yes natural=yes",
    cues: "when @self turn heal @self 2; when @self bloodied condition @self enraged attack=2 defence=-2 public",
  },
  {
    name: "Cinder Drake",
    level: 5,
    str: 15,
    dex: 12,
    con: 18,
    items: "bite weapon=medium-melee pocket=yes natural=yes; scales armor=2 pocket=yes natural=yes",
    abilities: "Fire Breath do=damage @target 2d6 fire save=dex vs=20 half recharge=5",
  },
  {
    name: "Spiked Pit",
    side: "hazard",
    abilities: "Fall do=damage @target 1d6 save=dex vs=20",
    notes: "Boards under leaves",
  },
];

export const DEMO = {
  name: "Demo: Ambush at the Ford",
  script: `
    add Wren side=party role=Scout level=2 str=9 dex=14 con=11 wis=13 cha=8 skills=archery,tracking,stealth items="crossbow weapon=heavy-ranged range=60 ammo=bolts skills=archery; knife weapon=small-melee; leather coat armor=1; bolts x2"
    add Tobin side=party role=Bruiser level=2 str=15 dex=9 con=14 int=7 wis=8 skills=brawling,hauling,endurance items="maul weapon=large-melee skills=brawling; mail armor=2"
    add Isolde side=party role=Medic level=2 str=7 dex=12 con=9 int=15 wis=12 cha=12 skills=medicine,herbs,calming items="sling weapon=basic-ranged range=30 reload=0; bandages x3; tonic x2 pocket=yes do=heal @target 2d4"
    add Bandit x2
    add Poacher
    add Bandit Chief
    add Spiked Pit
    place enemies 20
    condition poacher "behind cover" defence=2
    when round 3 add Wolf at=30
    start wren=12 isolde=15 tobin=6`,
};
