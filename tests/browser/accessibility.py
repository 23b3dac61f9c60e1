from axe_playwright_python.sync_playwright import Axe

# Contrast takes most of axe's time, and depends only on how a text looks. So one text of each look is tried.
VIOLATIONS = """async () => {
  const behind = (element) => {
    if (!element) return "";
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const layer = [backgroundColor, backgroundImage, opacity].join();
    return (layer === "rgba(0, 0, 0, 0),none,1" ? "" : layer) + behind(element.parentElement);
  };
  const hasText = ({ nodeType, data }) => nodeType === Node.TEXT_NODE && /[\\p{L}\\p{N}]{2}/u.test(data);
  const looks = new Map();
  for (const element of document.body.querySelectorAll("*")) {
    if (!element.checkVisibility() || !(element.value || [...element.childNodes].some(hasText))) continue;
    const { color, fill, fontSize, fontWeight } = getComputedStyle(element);
    const kind = [element.tagName, element.getAttribute("class"), element.disabled, element.ariaDisabled];
    const look = [...kind, color, fill, fontSize, fontWeight, behind(element)].join();
    if (!looks.has(look)) looks.set(look, element);
  }
  const options = { resultTypes: ["violations"], preload: false };
  const contrast = await axe.run([...looks.values()], { ...options, runOnly: ["color-contrast"] });
  const others = await axe.run({ ...options, rules: { "color-contrast": { enabled: false } } });
  return [...contrast.violations, ...others.violations];
}"""


def serious_findings(tab):
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(Axe().axe_script)
    return [
        (finding["id"], [node["html"][:200] for node in finding["nodes"][:3]])
        for finding in tab.evaluate(VIOLATIONS)
        if finding["impact"] in ("serious", "critical")
    ]
