"""The real `kata open`, and a client that speaks to it as its pages do."""

import http.client
import json
import re
from html import unescape
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.support import prose


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str


def words(html):
    return prose(unescape(re.sub(r"<[^>]*>", "", html)))


class Server:
    def __init__(self, learner, *arguments):
        self.learner, self.port = learner, 0
        self.start(*arguments)

    def start(self, *arguments):
        """After a stop, it takes the same port again."""
        self.process = self.learner.start("open", *arguments, "--no-browser", "--port", self.port)
        self.address = self.process.stdout.readline().strip()
        parts = urlsplit(self.address)
        self.port, self.origin, self.token = parts.port, f"http://{parts.netloc}", parts.query
        self.cookie = ""
        self.cookie = self.get(f"/?{self.token}").headers["Set-Cookie"].partition(";")[0]

    def stop(self):
        with self.process:
            self.process.kill()

    def send(self, method, path, body=None, **headers):
        """Returns the connection. A header that is given as None is left out."""
        headers = {"Cookie": self.cookie, "Origin": self.origin} | headers
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, path, body, {key: text for key, text in headers.items() if text})
        return connection

    def request(self, method, path, body=None, **headers):
        connection = self.send(method, path, body, **headers)
        response = connection.getresponse()
        text = response.read().decode(errors="replace")
        connection.close()
        return Response(response.status, response.headers, text)

    def get(self, path, **headers):
        return self.request("GET", path, **headers)

    def page(self, path):
        response = self.get(path)
        assert response.status == 200, words(response.text)
        return words(response.text)

    def post(self, path, /, **data):
        """Returns the last reply."""
        response = self.request("POST", path, json.dumps(data))
        assert response.status == 200
        return json.loads(response.text.splitlines()[-1])

    def html(self, path, /, **data):
        reply = self.post(path, **data)
        assert reply.get("error") is None
        return reply["html"]

    def panel(self, path, /, **data):
        return words(self.html(path, **data))
