/** What a tab shows: the address bar, and a bookmark that only this tab keeps. */

import { gameInPath, readLink, writeLink } from "../game/links.js";
import { nullIfRefused, reasonOf } from "../refusal.js";
import { readNote, writeNote } from "../store/notes.js";
import { sentence } from "../words.js";

/** @import {SavedGame} from "../game/saved-game.js" */

/** @typedef {{saved: SavedGame, visit?: import("../play/session.js").Memo}} Showing A game, and any visit in its place. */

const BOOKMARK_KEY = "yukon.showing";
const thisTab = () => sessionStorage;

export class Address {
  /** The site's address, with any path prefix. */
  root = document.baseURI;
  #parts;
  #opening = { ...this.#here(), bookmark: readNote(thisTab, BOOKMARK_KEY) };

  /**
   * @param {object} parts
   * @param {import("../play/dealer.js").Dealer} parts.dealer
   * @param {import("../store/settings.js").SettingsStore} parts.settings
   * @param {import("../ui/messages.js").Messages} parts.messages
   * @param {string} parts.firstGame
   */
  constructor(parts) {
    this.#parts = parts;
    // These are relative, and the page's own address changes from deal to deal.
    for (const element of document.querySelectorAll("base, link[rel=manifest]"))
      element.setAttribute("href", /** @type {HTMLLinkElement} */ (element).href);
  }

  get #path() {
    return location.pathname.slice(new URL(this.root).pathname.length);
  }

  #here() {
    return { state: history.state, path: this.#path, hash: location.hash };
  }

  /** @param {import("../game/links.js").Link} link */
  linkTo(link) {
    return this.root + writeLink(link);
  }

  /**
   * What the address names, or what this entry of the browser's history showed. Null if nothing.
   * @returns {Promise<Showing | null>}
   */
  async named({ state, path, hash } = this.#here()) {
    const { dealer, messages } = this.#parts;
    messages.notice("link", null);
    try {
      const bookmarked = await dealer.bookmarked(state);
      if (bookmarked) return { saved: bookmarked, visit: state.visit };
      const saved = await dealer.linked(readLink(path, hash));
      return saved && { saved };
    } catch (refusal) {
      messages.warn("link", `That link can’t be opened. ${sentence(reasonOf(refusal))}`);
      return null;
    }
  }

  /** Failing that: this tab's game, the one last played, or a new one. @returns {Promise<Showing>} */
  async find() {
    const { dealer, settings, firstGame } = this.#parts;
    const kind = gameInPath(this.#path) ?? firstGame;
    const fresh = async () =>
      (await dealer.fresh(kind, settings.values.level).catch(nullIfRefused)) ?? dealer.fresh(kind, "any");
    return (await this.findAgain()) ?? { saved: await fresh() };
  }

  /**
   * What to show for the address at which this page was opened, short of dealing a game.
   * @returns {Promise<Showing | null>}
   */
  async findAgain() {
    const { dealer } = this.#parts;
    const { path, bookmark } = this.#opening;
    const kind = gameInPath(path);
    const named = await this.named(this.#opening);
    if (named) return named;
    const ours = await dealer.bookmarked(bookmark);
    // From a visit, "?" leads to the rules of the visit's game, and they lead back to that game's address.
    if (ours && [null, ours.game, bookmark.visit?.game].includes(kind))
      return { saved: ours, visit: bookmark.visit };
    const saved = await dealer.latest(kind);
    return saved && { saved };
  }

  /**
   * Ties this tab to a game. A deal's link stays only while that deal is on the table from its start, so
   * that a bookmark made later leads to the latest game.
   * @param {SavedGame} saved
   * @param {import("../play/session.js").Bookmark} bookmark
   * @param {boolean} isFromAddress Otherwise another game, or a visit, gets an entry of its own, for the Back button.
   */
  remember(saved, bookmark, isFromAddress) {
    const { id, visit } = history.state ?? {};
    const isSameEntry = isFromAddress || (id === saved.id && visit?.name === bookmark.visit?.name);
    const here = this.#path + location.hash;
    const ownLinks = [writeLink({ game: saved.game, deal: saved.deal }), `${saved.game}/${saved.deal}`];
    const staysTrue =
      isSameEntry && (here === "" || (!saved.help.includes("shared") && ownLinks.includes(here)));
    const address = this.root + (staysTrue ? here : writeLink({ game: saved.game }));
    writeNote(thisTab, BOOKMARK_KEY, bookmark);
    try {
      history[isSameEntry ? "replaceState" : "pushState"](bookmark, "", address);
    } catch {
      // Safari allows only so many a minute.
    }
  }
}
