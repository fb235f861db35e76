/** Redraws the pictures in docs/images from the built page and the command. Reduce the replays to 256 colours before a commit. */

import { rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LAPTOP, launch, openTab, PHONE } from "../tests/browser.js";
import { inRepository, native } from "../tests/native.js";

const browser = await launch();

async function screen(options: Parameters<typeof openTab>[1], fragment: string, last: string): Promise<string> {
  const { page, load } = await openTab(browser, options);
  await load(fragment);
  await page.locator(last).waitFor();
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

const laptop = await screen(
  { ...LAPTOP, viewport: { width: 1040, height: 724 } },
  "#hand=123m123567p13s77z+4s&dora=1z&turn=8",
  ".reason",
);
const phone = await screen(
  { ...PHONE, viewport: { width: 360, height: 724 } },
  "#job=score&hand=23456789m234p99s+1m&self_draw=true&flags=riichi&dora=1p&lang=ja",
  ".payout",
);
const page = await browser.newPage({ viewport: { width: 1416, height: 724 } });
await page.setContent(
  `<style>body { display: flex; gap: 16px; margin: 0 } img { border-radius: 16px }</style>${laptop}${phone}`,
);
await page.screenshot({
  path: fileURLToPath(new URL("../../docs/images/web.png", import.meta.url)),
  omitBackground: true,
});

const scratch = new URL("../dist/picture.html", import.meta.url);
const record = fileURLToPath(new URL("../dist/picture.swr", import.meta.url));
native(["play", "--seed", "1", "--game", "3", "--record", record]);
for (const [name, html, fragment] of [
  ["replay", native(["replay", record, "--html", "-"]), "#60"],
  [
    "riichi",
    native(["riichi", "replay", "-", "--html", "-"], native(["riichi", "play", "--seed", "1"])),
    "#round=2&step=999",
  ],
] as const) {
  writeFileSync(scratch, html);
  const { page, load } = await openTab(browser, LAPTOP);
  await load(fragment, scratch);
  await page.screenshot({ path: inRepository(`docs/images/${name}.png`) });
}
for (const file of [scratch, record]) rmSync(file);
await browser.close();
