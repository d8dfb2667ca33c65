export const CREATURES: readonly Readonly<Record<string, string | number>>[] = [
  {
    name: "Lookout",
    tier: 1,
    level: 1,
    dex: 2,
    armor: "light",
    attacks: "Slingshot stat=dex ranged=yes; Shin Kick stat=dex",
    notes: "Shouts before fighting",
  },
  {
    name: "Street Tough",
    tier: 1,
    level: 1,
    str: 2,
    con: 1,
    attacks: "Shove; Haymaker type=medium effect=prone",
    materials: 5,
  },
  {
    name: "Alley Hound",
    tier: 1,
    level: 1,
    str: 1,
    dex: 3,
    int: -1,
    attacks: "Snap stat=dex level=2; Drag type=medium effect=grab",
  },
  {
    name: "Pickpocket",
    tier: 2,
    level: 2,
    dex: 3,
    armor: "light",
    attacks: "Nick stat=dex; Feint stat=dex level=2; Lift type=medium stat=dex effect=kick",
    materials: 15,
  },
  {
    name: "Drone",
    tier: 2,
    level: 2,
    dex: 2,
    int: 2,
    armor: "medium",
    style: "range",
    attacks: "Zap stat=int level=2; Air Blast type=medium stat=int effect=push",
  },
  {
    name: "Enforcer",
    tier: 3,
    level: 4,
    str: 3,
    con: 2,
    armor: "heavy",
    attacks: "Baton level=3; Elbow level=2; Shield Rush type=heavy effect=sunder",
  },
  {
    name: "Hexer",
    tier: 3,
    level: 4,
    int: 3,
    wis: 2,
    style: "aggressive-special",
    attacks:
      "Spark stat=int level=2 ranged=yes; Sting stat=int; Wither type=heavy level=2 stat=int effect=bleed ranged=yes",
    abilities: "Hex do=condition @target hexed attack=-2 turns=2 recharge=5",
  },
  {
    name: "Kingpin",
    tier: 4,
    level: 6,
    str: 4,
    dex: 1,
    con: 3,
    cha: 3,
    armor: "medium",
    alignment: "henchman",
    fable: -5,
    attacks:
      "Backhand level=3; Cane level=2; Throw Down type=medium level=2 effect=prone; Last Word type=ultra effect=guard",
    materials: 30,
  },
  {
    name: "War Rig",
    tier: 4,
    level: 6,
    str: 3,
    con: 3,
    armor: "heavy",
    actions: 3,
    attacks: "Ram level=3; Claw level=2; Rivet Gun level=2 ranged=yes",
    abilities: "Steam Vent do=damage @target 2d8 save=con vs=13 half recharge=5",
    cues: "when @self bloodied add Drone x2",
  },
  {
    name: "Live Wire",
    side: "hazard",
    abilities: "Jolt do=damage @target 2d6 electric save=dex vs=12 half",
    notes: "Lies in a puddle",
  },
];

export const DEMO = {
  name: "Demo: Night Market Brawl",
  script: `
    add Sparrow side=party level=3 alignment=sidekick armor=light fable=2 xtra=1d6 str=2 dex=3 con=1 int=1 attacks="Jab stat=dex; Hook stat=dex level=2; Leg Sweep type=medium level=2 effect=prone; Meteor type=ultra effect=guard"
    add Juniper side=party level=3 alignment=anti-hero style=passive-special materials=25 xtra=1d6 str=1 con=2 int=3 wis=1 attacks="Thorn stat=int; Vine Whip stat=int level=2; Bramble type=heavy stat=int effect=bleed" items="stim x2 do=heal @target 2d6"
    add "Street Tough" x2
    add Enforcer abilities="Flashbang do=condition @target dazzled attack=-2 turns=1 public uses=1"
    add Live Wire
    place enemies 20
    condition enforcer "riot shield" defence=1
    when round 3 add Lookout at=40
    start sparrow=15 juniper=14 st1=8 enforcer=5`,
};
