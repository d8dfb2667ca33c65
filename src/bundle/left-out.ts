// The bundle puts this in place of what libraries import for features that Fray never uses: conf's schemas, encryption
// and migrations, commander's sub-programs, and Ink's guesses at the size of a terminal that it is never shown.

function fail(): never {
  throw new Error("That is left out of Fray's bundle; see esbuild.config.js");
}

/** It can be imported, and anything more throws. */
const absent: unknown = new Proxy(fail, { get: fail, apply: fail, construct: fail });

export { absent as default, absent as Ajv2020, absent as execFileSync };
