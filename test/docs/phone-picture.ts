// Draws docs/phone.png from the real page, on a demo: npm run docs:phone
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { launchChromium, visit } from "../support/browser";
import { LINK } from "../support/phone";
import { Session } from "../support/program";

process.env.FRAY_HOME = fs.mkdtempSync(path.join(os.tmpdir(), "fray-picture-"));
const gm = await new Session(["demo", "--seed", "1", "--share", "--host", "127.0.0.1"]).sees(LINK);
const browser = await launchChromium();
const phone = await visit(browser, LINK.exec(gm.screen)[0], {
  viewport: { width: 360, height: 720 },
  colorScheme: "dark",
});
await phone.tapOn("Wren");
await gm.sees("A phone asks");
await gm.press("y q").command("attack ban1 roll=14 damage=6 reload=3").command("attack wren by=ban2").sees("defend?");
await phone.sees("How does Wren defend?");
await phone.screenshot({ path: "docs/phone.png" });
await Promise.all([browser.close(), gm.kill()]);
fs.rmSync(process.env.FRAY_HOME, { recursive: true });
