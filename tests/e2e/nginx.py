"""The console behind nginx with TLS, under /war/, set up from the recipe in the manual."""
import os
import re
import shutil
import socket
import subprocess
from pathlib import Path
from typing import Any

import pytest
from console import Console
from harness import SOURCE, Campaign, Process, environment, wait_until

SETTINGS = """daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server { listen 127.0.0.1:%d ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; %s }
}
"""


class Proxy:
    def __init__(self, campaign: Campaign, folder: Path, **settings: Any):
        nginx = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
        if nginx is None or shutil.which("openssl") is None:
            missing = pytest.fail if os.environ.get("CI") else pytest.skip
            missing("needs the packages nginx and openssl")
        subprocess.run("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
                       "-days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 "
                       "-keyout key.pem -out cert.pem".split(),
                       cwd=folder, check=True, capture_output=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.certificate = folder / "cert.pem"
        self.url = f"https://127.0.0.1:{port}/war/"
        self.console = Console(campaign.init(web={"url": self.url}, **settings))
        (recipe,) = re.findall(r"```nginx\n(.*?)```", (SOURCE / "docs/web.md").read_text(), re.S)
        (folder / "nginx.conf").write_text(
            SETTINGS % (port, recipe.replace("http://127.0.0.1:8642/", self.console.url)))
        self.process = Process([nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"],
                               folder / "nginx.log", environment())
        campaign.processes.append(self.process)
        wait_until((folder / "nginx.pid").exists, "nginx")
