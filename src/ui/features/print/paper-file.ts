import styles from "../../sheet/paper/paper.css?inline";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** The paper as a web page that needs nothing else. The DOM writes it out, so players' text stays text. */
export function paperFile(paper: Element): File {
  const own = [...paper.querySelectorAll("[data-styles]")].map((part) => part.getAttribute("data-styles"));
  const icons = paper.querySelector("use") && document.querySelector("svg:has(> symbol)");
  const html = [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=720">',
    `<title>Satchel</title><style>${styles}${own.join("")}</style>`,
    icons?.outerHTML ?? "",
    paper.outerHTML,
  ];
  return new File(html, "satchel-sheet.html", { type: "text/html" });
}
