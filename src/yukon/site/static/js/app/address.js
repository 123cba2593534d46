/** What a tab shows: the address bar, and a bookmark that only this tab keeps. */

import { gameInPath, readLink, writeLink } from "../game/links.js";
import { nullIfRefused, reasonOf } from "../refusal.js";
import { readNote, writeNote } from "../store/notes.js";
import { sentence } from "../words.js";

/** @import {SavedGame} from "../game/saved-game.js" */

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

  /** The game that the address names, or that this entry of the browser's history showed. Null if none. */
  async namedGame({ state, path, hash } = this.#here()) {
    const { dealer, messages } = this.#parts;
    messages.notice("link", null);
    try {
      return (await dealer.bookmarked(state)) ?? (await dealer.linked(readLink(path, hash)));
    } catch (refusal) {
      messages.warn("link", `That link can’t be opened. ${sentence(reasonOf(refusal))}`);
      return null;
    }
  }

  /** Failing that: this tab's game, the one last played, or a new one. @returns {Promise<SavedGame>} */
  async findGame() {
    const { dealer, settings, firstGame } = this.#parts;
    const kind = gameInPath(this.#path) ?? firstGame;
    return (
      (await this.findAgain()) ??
      (await dealer.fresh(kind, settings.values.level).catch(nullIfRefused)) ??
      dealer.fresh(kind, "any")
    );
  }

  /** The game for the address at which this page was opened, short of dealing one. */
  async findAgain() {
    const { dealer } = this.#parts;
    const kind = gameInPath(this.#opening.path);
    const named = await this.namedGame(this.#opening);
    if (named) return named;
    const ours = await dealer.bookmarked(this.#opening.bookmark);
    return ours && (!kind || ours.game === kind) ? ours : dealer.latest(kind);
  }

  /**
   * Ties this tab to a game. A deal's link stays only while that deal is on the table from its start, so
   * that a bookmark made later leads to the latest game.
   * @param {SavedGame} saved
   * @param {import("../play/session.js").Bookmark} bookmark
   * @param {boolean} isFromAddress Otherwise another game gets an entry of its own, for the Back button.
   */
  remember(saved, bookmark, isFromAddress) {
    const isSameEntry = isFromAddress || history.state?.id === saved.id;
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
