/** A page that the library has written, with one game in it. */

import { mount } from "../mount.js";
import { Contest } from "./contest/Contest.js";
import { type PageData, readPage } from "./page.js";
import { Riichi } from "./riichi/Riichi.js";

const page: PageData = readPage(document);
mount("rounds" in page ? <Riichi data={page} /> : <Contest data={page} />);
