/** Far above real use. They are checked on the way in only, so reaching one never locks a save. */
export const LIMITS = {
  combatants: 500,
  steps: 100_000,
  dice: 1_000,
  sides: 1_000,
  number: 1_000_000,
  nameLength: 80,
  lineLength: 10_000,
  fileBytes: 5 * 1024 * 1024,
  logBytes: 200 * 1024 * 1024,
  fileEntries: 5_000,
  yamlTokens: 400_000,
  yamlAliases: 100,
  cues: 1_000,
  chain: 8,
  chainCommands: 1_000,
  runs: 1_000_000,
} as const;
