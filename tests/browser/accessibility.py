from axe_playwright_python.sync_playwright import Axe


def serious_findings(tab):
    return [
        (finding["id"], [node["html"][:200] for node in finding["nodes"][:3]])
        for finding in Axe().run(tab).response["violations"]
        if finding["impact"] in ("serious", "critical")
    ]
