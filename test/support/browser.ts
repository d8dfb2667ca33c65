import { execFileSync } from "node:child_process";
import { type Browser, chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const TELEVISION = { viewport: { width: 1920, height: 1080 } };

export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

/** A device of its own. Its `faults` are any errors in the page, and any requests for anywhere else. */
export async function visit(browser: Browser, link: string, device: object = PHONE) {
  const page = await (await browser.newContext(device)).newPage();
  const faults: string[] = [];
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(link) || faults.push(request.url()));
  await page.goto(link);
  return Object.assign(page, {
    faults,
    tapOn: (name: string | RegExp) => page.getByRole("button", { name }).first().click(),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    async throws(...dice: number[]) {
      for (const [place, die] of dice.entries()) await page.getByRole("spinbutton").nth(place).fill(`${die}`);
      await page.getByRole("button", { name: "Send" }).click();
    },
  });
}
