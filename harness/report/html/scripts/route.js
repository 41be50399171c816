// The view lives in the URL's fragment, as a query string.

const FILTERS = ["q", "op", "target", "dtype", "tag", "verdict", "status", "only", "check", "finding", "error"];

const readRoute = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
let route = readRoute();

function addressOf(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  return `#${new URLSearchParams(given).toString().replaceAll("%2F", "/")}`;
}

const currentFilters = () => Object.fromEntries(FILTERS.map((name) => [name, route[name]]));

/** The same view with some parameters changed, back on its first page. */
const changed = (changes) => addressOf({ ...route, page: "", ...changes });

/** Another view under the same filters. */
const toView = (view, changes) => addressOf({ view, ...currentFilters(), ...changes });
const toCase = (number, changes) => addressOf({ case: ids[number], ...currentFilters(), ...changes });
