/** A page that the library has written, with a game or a player's leaks in it. */

import { mount } from "../mount.js";
import { Leaks } from "./coach/Leaks.js";
import { Contest } from "./contest/Contest.js";
import { type PageData, readPage } from "./page.js";
import { Riichi } from "./riichi/Riichi.js";

const page: PageData = readPage(document);
if ("reports" in page) mount(<Leaks data={page} />, page.lang);
else if ("rounds" in page) mount(<Riichi data={page} />, page.lang);
else mount(<Contest data={page} />);
