"""A scripted OpenAI-compatible server on the loopback address."""

import json
import re
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DROP = object()
"""Close the connection without a response."""
HANG = object()
"""Say nothing until the server is released or stopped."""


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(content, finish_reason="stop", usage=(100, 20), **message):
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish_reason,
    }
    counts = usage and {"prompt_tokens": usage[0], "completion_tokens": usage[1]}
    return Response({"model": "scripted-2", "choices": [choice], "usage": counts})


def error(status, message="No.", headers=None, **details):
    return Response({"error": {"message": message, **details}}, status, headers or {})


def text_of(request):
    """Everything that a request says in words."""
    contents = [message["content"] for message in request["messages"]]
    return "\n".join(each if isinstance(each, str) else each[-1]["text"] for each in contents)


def scored(request, score=2):
    """A valid reply, made from the form that the prompt describes. `score` may be a function of the key."""
    keys = re.findall(r'^  "(.+?)": \{"reason": "<', text_of(request), re.MULTILINE)
    if not keys:
        return voted("a")
    pick = score if callable(score) else lambda key: score
    return json.dumps({key: {"reason": f"Because of {key}.", "score": pick(key)} for key in keys})


def voted(verdict):
    return json.dumps({"reason": "Because.", "verdict": verdict})


class ScriptedServer(ThreadingHTTPServer):
    """Plays `script` in order, then answers with `reply`. A step is text, a Response, or a function of the request."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.reply = deque(), scored
        self.requests, self.headers = [], []
        self.busy = self.most_busy = 0
        self.lock, self.released, self.hanging = threading.Lock(), threading.Event(), threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up on purpose in these tests."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.requests.append(request)
            server.headers.append(self.headers)
            step = server.script.popleft() if server.script else server.reply
            server.busy += 1
            server.most_busy = max(server.most_busy, server.busy)
        step = step(request) if callable(step) else step
        if step is HANG:
            server.hanging.set()
            server.released.wait()
        with server.lock:
            server.busy -= 1
        if step is HANG or step is DROP:
            self.close_connection = True
        else:
            self._send(step if isinstance(step, Response) else completion(step))

    def _send(self, response):
        body = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
        self.send_response(response.status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(body),
            **response.headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
