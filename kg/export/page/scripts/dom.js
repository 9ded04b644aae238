// Small helpers for the document. Text is only ever appended as text, so no title can become markup.

const byId = (id) => document.getElementById(id);
const readJson = (id) => JSON.parse(byId(id).textContent);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const withNumber = (phrase, number) => phrase.replace("{}", number.toLocaleString(document.documentElement.lang));

/** An element with properties and children. Children that are null, undefined or false are left out. */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** A list that starts with `first` items and grows by a page each time the reader asks. */
function growingList(items, render, first) {
  const PAGE = 300;
  const list = element("ul", {}, ...items.slice(0, first).map(render));
  const offerMore = () => {
    const shown = list.children.length;
    if (shown >= items.length) return;
    const button = element("button", { className: "row more" }, withNumber(words.more, items.length - shown));
    button.onclick = () => {
      list.lastChild.replaceWith(...items.slice(shown, shown + PAGE).map(render));
      list.children[shown].firstChild.focus({ preventScroll: true });
      offerMore();
    };
    list.append(element("li", {}, button));
  };
  offerMore();
  return list;
}
