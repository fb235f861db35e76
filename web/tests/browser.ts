/** Built pages in Chromium and Firefox, opened from their files. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";

export const PAGE = new URL("../dist/index.html", import.meta.url);
export const PHONE = {
  viewport: { width: 360, height: 640 },
  isMobile: true,
  hasTouch: true,
  colorScheme: "light",
} as const;
export const LAPTOP = { viewport: { width: 1366, height: 768 }, colorScheme: "dark" } as const;

/** Only a page that hangs takes this long. */
const PATIENCE_MS = Number(process.env.SUITWISE_PATIENCE_MS ?? 60_000);

const PROGRAMS = {
  chromium: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
  firefox: ["firefox-esr", "firefox"],
};
export type Brand = keyof typeof PROGRAMS;

export function find(brand: Brand = "chromium"): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return PROGRAMS[brand].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launch(brand: Brand = "chromium"): Promise<Browser> {
  const executablePath = find(brand);
  return brand === "chromium"
    ? chromium.launch({ executablePath, args: ["--disable-gpu"] })
    : firefox.launch({ executablePath, channel: "moz-firefox" });
}

export interface Tab {
  page: Page;
  /** Errors and warnings on the console, exceptions, and requests for anything but the page. */
  complaints: string[];
  load(fragment: string, file?: URL): Promise<unknown>;
}

export async function openTab(browser: Browser, options: BrowserContextOptions): Promise<Tab> {
  // A stock Firefox can be driven, but emulates neither a phone nor a theme.
  const emulated: BrowserContextOptions =
    browser.browserType().name() === "chromium"
      ? { reducedMotion: "reduce", ...options }
      : { viewport: options.viewport, colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
  const context = await browser.newContext({ locale: options.locale ?? "en-GB", ...emulated });
  context.setDefaultTimeout(PATIENCE_MS);
  const [page, complaints] = [await context.newPage(), [] as string[]];
  let [loads, loaded] = [0, PAGE];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  // Blobs and data are the page's own memory: its worker's script, its tiles, or a review being saved.
  context.on("request", (request) => {
    const own = /^(blob|data):/.test(request.url()) || request.url().split("?")[0] === loaded.href;
    if (!own) complaints.push(`a request for ${request.url()}`);
  });
  // A new query makes a new load, where a new fragment alone would not.
  async function load(fragment: string, file = PAGE): Promise<void> {
    loaded = file;
    await page.goto(`${file.href}?${loads++}${fragment}`);
    await page.locator("main").waitFor();
  }
  return { page, complaints, load };
}
