import re
import subprocess
import sys
from pathlib import Path

from tests.hosting import Server

ROOT = Path(__file__).parents[1]


def test_a_wheel_in_an_empty_folder_serves_the_demo(tmp_path):
    def run(*command):
        done = subprocess.run([str(word) for word in command], capture_output=True, text=True, cwd=tmp_path)
        assert done.returncode == 0, done.stderr

    programs = tmp_path / "env" / Path(sys.executable).parent.name
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", "env")
    run(programs / "python", "-m", "pip", "install", "--quiet", *tmp_path.glob("*.whl"))
    with Server(tmp_path / "data", "--demo", program=[programs / "anarchy"], cwd=tmp_path) as server:
        page = server.client.get(server.host_link, follow_redirects=True).text
        assert "Rouille" in page
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert {server.client.get(path).status_code for path in (*files, "/rules", "/openapi.json")} == {200}
