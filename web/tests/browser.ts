/** The built page in Chromium, opened from its file. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const PAGE = new URL("../dist/index.html", import.meta.url);
export const PHONE = {
  viewport: { width: 360, height: 640 },
  isMobile: true,
  hasTouch: true,
  colorScheme: "light",
} as const;
export const LAPTOP = { viewport: { width: 1366, height: 768 }, colorScheme: "dark" } as const;

/** Only a page that hangs takes this long. */
const PATIENCE_MS = 60_000;

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return (
    process.env.SUITWISE_BROWSER ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

export const launch = (): Promise<Browser> =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });

export interface Tab {
  page: Page;
  /** Errors and warnings on the console, exceptions, and requests for anything but the page. */
  complaints: string[];
  load(fragment: string): Promise<unknown>;
}

export async function openTab(browser: Browser, options: BrowserContextOptions): Promise<Tab> {
  const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const [page, complaints] = [await context.newPage(), [] as string[]];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  // A blob is the page's own memory: its worker's script, or a review being saved.
  context.on("request", (request) => {
    const own = request.url().startsWith("blob:") || request.url().split("?")[0] === PAGE.href;
    if (!own) complaints.push(`a request for ${request.url()}`);
  });
  // A new query makes a new load, where a new fragment alone would not.
  let loads = 0;
  async function load(fragment: string): Promise<void> {
    await page.goto(`${PAGE.href}?${loads++}${fragment}`);
    await page.locator("main").waitFor();
  }
  return { page, complaints, load };
}
