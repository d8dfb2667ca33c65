// A program of its own, which `workbook.ts` runs: it prints the workbook that it is given as JSON,
// or exits with 2 if that is too large.
import { buffer } from "node:stream/consumers";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";

const MOST_UNZIPPED_BYTES = 50 * 1024 * 1024;

/** The library reads #DIV/0!, and a formula that was never worked out, as an empty cell. As text, they are refused. */
function withFaultsAsText(sheet: string): string {
  return sheet
    .replace(/(<(?:\w+:)?c [^>]*\bt=")e"/g, '$1str"')
    .replace(
      /<c (r="\w+")(?![^>]*t="str")[^>]*><f\b[^>]*>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>=$2</v></c>',
    );
}

let unzipped = 0;
const parts = unzipSync(await buffer(process.stdin), {
  filter({ name, originalSize }) {
    if (!/\.(xml|rels)$/.test(name)) return false;
    unzipped += originalSize;
    return unzipped <= MOST_UNZIPPED_BYTES || process.exit(2);
  },
});
for (const [name, part] of Object.entries(parts))
  if (name.includes("worksheets/")) parts[name] = strToU8(withFaultsAsText(strFromU8(part)));
process.stdout.write(JSON.stringify(await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })))));
