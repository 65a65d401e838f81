"""The site's own server, as a host that can be updated, and that can go away."""

import shutil
import threading

from device.site import serve

_SUB_PATH = "some/where"


class Host:
    def __init__(self, root, files):
        self._folder = root / _SUB_PATH
        self.publish(files)
        self._server = serve.server(root, 0)
        self.url = f"http://{serve.LOOPBACK}:{self._server.server_port}/{_SUB_PATH}/"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, files):
        shutil.rmtree(self._folder, ignore_errors=True)
        for path, content in files.items():
            (self._folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / path).write_bytes(content)

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
