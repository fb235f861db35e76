/** Redraws docs/images/web.png from the built page. */

import { fileURLToPath } from "node:url";
import { LAPTOP, launch, openTab, PHONE } from "../tests/browser.js";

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
await browser.close();
