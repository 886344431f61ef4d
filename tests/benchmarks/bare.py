"""The reference: a Flask route that commits one row, on the same server with the same durability."""

import json
import socket
import sqlite3
import sys

from flask import Flask
from waitress.server import create_server

app, path = Flask(__name__), sys.argv[1]
held = sqlite3.connect(path)
held.executescript("PRAGMA journal_mode = WAL; CREATE TABLE IF NOT EXISTS rows (value)")


@app.post("/")
def commit():
    db = sqlite3.connect(path)
    with db:
        db.execute("INSERT INTO rows VALUES (1)")
    db.close()
    return "done"


listener = socket.create_server(("127.0.0.1", 0))
print(json.dumps({"url": f"http://127.0.0.1:{listener.getsockname()[1]}/"}), flush=True)
create_server(app, sockets=[listener]).run()
