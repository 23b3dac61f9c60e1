"""The manual's configurations start a server, which refuses arguments that it does not know."""

import json
import os
import re
import shutil
import sys
from pathlib import Path, PurePosixPath

import anyio
import pytest
from mcp import Client, StdioServerParameters
from records import reports

from hitherto import StoryFile
from hitherto.mcp.tools import server
from hitherto.service.assisting import Assistance
from hitherto.service.story_file import StoryFileService

MANUAL = (Path(__file__).parents[2] / "docs" / "assistants.md").read_text("utf-8")
SHOWN = {
    key: servers["ferry"]
    for block in re.findall(r"^```json\n(.*?)^```", MANUAL, re.M | re.S)
    for key, servers in json.loads(block).items()
}


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    path = tmp_path_factory.mktemp("assistant") / "ferry.hitherto"
    StoryFile(path).add(reports("Nine people were killed when the Harle dam burst, police said."))
    return path


@pytest.mark.parametrize("key", ["mcpServers", "servers"])
def test_a_configuration_works_from_any_folder_and_without_a_path(story, tmp_path, key):
    shown = SHOWN[key]
    assert PurePosixPath(shown["command"]).is_absolute()
    process = StdioServerParameters(
        command=shutil.which(PurePosixPath(shown["command"]).name, path=Path(sys.executable).parent),
        args=[each.replace("/path/to", str(story.parent)) for each in shown["args"]],
        env=os.environ | {"PATH": ""},
        cwd=tmp_path,
    )

    async def brief():
        async with Client(process) as client:
            return await client.call_tool("brief", {})

    assert "Nine people were killed" in json.dumps(anyio.run(brief).structured_content)


def test_every_tool_refuses_an_unknown_argument_by_name(story):
    async def refusals():
        async with Client(server(Assistance(StoryFileService(story)), allow_proposals=True)) as client:
            tools = (await client.list_tools()).tools
            return [(tool, await client.call_tool(tool.name, {"asof": "2031-03-01"})) for tool in tools]

    found = anyio.run(refusals)
    assert len(found) == 13
    for tool, result in found:
        assert result.is_error and tool.input_schema["additionalProperties"] is False
        assert "no argument 'asof'" in result.content[0].text
        assert all(each in result.content[0].text for each in tool.input_schema["properties"])
