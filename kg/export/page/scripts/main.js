const read = (id) => JSON.parse(document.getElementById(id).textContent);
document.getElementById("app").hidden = false;
const nodes = read("graph-data").nodes.map(({ id, x, y, title }) => ({ id, x, y, label: title }));
new vis.Network(document.getElementById("picture"), { nodes }, read("vis-options"));
