// The search box, as an ARIA combobox.

const MAX_MATCHES = 30;

class Finder {
  #matches = [];
  #current = 0;

  constructor(view) {
    this.view = view;
    [this.input, this.list] = [byId("query"), byId("matches")];
    this.input.oninput = this.input.onfocus = () => this.#search();
    this.input.onblur = () => this.#close();
    this.input.onkeydown = (event) => this.#onKey(event);
    // Keeps the focus in the box, so that the list is still there when the click arrives.
    this.list.onmousedown = (event) => event.preventDefault();
    byId("find").onclick = () => this.open();
  }

  open() {
    byId("bar").classList.add("searching");
    this.input.focus({ preventScroll: true });
  }

  #close() {
    byId("bar").classList.remove("searching");
    this.#expand(false);
  }

  #expand(expanded) {
    this.list.hidden = !expanded;
    this.input.ariaExpanded = expanded;
    if (!expanded) this.input.removeAttribute("aria-activedescendant");
  }

  #search() {
    this.#matches = findNodes(this.input.value).slice(0, MAX_MATCHES);
    const options = this.#matches.map((node, index) => {
      const option = { id: `match-${index}`, className: "row", role: "option", onclick: () => this.#choose(node) };
      return element("li", option, ...nodeLine(node, element("small", {}, this.#whyFound(node))));
    });
    const nothing = element("li", { className: "row more", role: "option", ariaDisabled: "true" }, words.noMatch);
    this.list.replaceChildren(...(options.length ? options : [nothing]));
    this.#expand(Boolean(this.input.value.trim()));
    this.#highlight(0);
  }

  /** The other name that matched, when the title does not show why the node is listed. */
  #whyFound(node) {
    const matches = (name) => fold(name).includes(fold(this.input.value));
    return (!matches(node.title) && node.aliases.find(matches)) || kinds[node.kind].one;
  }

  #highlight(index) {
    if (!this.#matches.length) return;
    this.#current = (index + this.#matches.length) % this.#matches.length;
    const option = this.list.children[this.#current];
    for (const other of this.list.children) other.ariaSelected = other === option;
    this.input.setAttribute("aria-activedescendant", option.id);
    // Not scrollIntoView, which would scroll the post around the frame too.
    const lowest = option.offsetTop + option.offsetHeight - this.list.clientHeight;
    this.list.scrollTop = clamp(this.list.scrollTop, lowest, option.offsetTop);
  }

  #onKey(event) {
    // While a Chinese input method is composing, these keys belong to it. Safari says so only by the key code.
    if (event.isComposing || event.keyCode === 229) return;
    const action = {
      ArrowDown: () => this.#highlight(this.#current + 1),
      ArrowUp: () => this.#highlight(this.#current - 1),
      Enter: () => this.#matches.length && this.#choose(this.#matches[this.#current]),
      Escape: () => this.#leave(),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  #choose(node) {
    this.#leave();
    this.view.choose(node);
  }

  #leave() {
    this.input.value = "";
    byId(byId("list").hidden ? "picture" : "show-list").focus({ preventScroll: true });
  }
}
