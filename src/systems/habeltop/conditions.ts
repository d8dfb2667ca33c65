export const CONDITIONS: Readonly<Record<string, string>> = {
  prone: "disadvantage on dodging and retaliating",
  stance: "advantage on the next dodge or retaliation",
  assisted: "advantage on the next attack or check",
};
