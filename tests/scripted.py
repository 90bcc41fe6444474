"""A model server on loopback that speaks the Anthropic and both OpenAI protocols, and follows a script."""

import json
import sys
import threading
import time
import uuid
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SUBMIT = "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"


@dataclass
class Reply:
    text: str = ""
    tool: tuple[str, dict | str] | None = None
    """A name and its arguments; text goes to one of OpenAI's free-form tools."""
    prompt_tokens: int = 100
    cached_tokens: int = 0
    output_tokens: int = 10
    billed: float | None = None
    refusal: bool = False


@dataclass
class Raw:
    """Any status and body; a dict is sent as JSON."""

    status: int
    body: dict | str = field(default_factory=lambda: {"error": {"type": "error", "message": "scripted failure"}})


@dataclass
class Hang:
    seconds: float = 30


@dataclass
class Call:
    path: str
    headers: dict
    body: dict
    time: float = field(default_factory=time.time)

    @property
    def model(self):
        return self.body["model"]

    @property
    def _items(self):
        return self.body.get("messages") or self.body["input"]

    @property
    def prompt(self):
        """The text of every message that is neither the model's nor a tool's."""
        return "\n".join(_text(item.get("content")) for item in self._items if item.get("role") in ("user", "system"))

    @property
    def outputs(self):
        """What the tools have returned so far."""
        found = []
        for item in self._items:
            if item.get("role") == "tool" or item.get("type", "").endswith("call_output"):
                found.append(_text(item.get("content") or item.get("output")))
            elif isinstance(item.get("content"), list):
                found += [_text(part.get("content")) for part in item["content"] if part.get("type") == "tool_result"]
        return found

    @property
    def tools(self):
        tools = [tool for group in self.body.get("tools") or [] for tool in group.get("tools", [group])]
        return [tool.get("function", tool).get("name", tool.get("type")) for tool in tools]


def _text(content):
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content or [])


def work(call, *commands, **usage):
    """The next reply of an agent that runs these commands, one a turn, and then finishes, in any harness."""
    turn = len(call.outputs)
    if turn >= len(commands):
        if "submit" in call.tools:
            return Reply(tool=("submit", {"answer": "done"}), **usage)
        return Reply(tool=("bash", {"command": SUBMIT}), **usage) if "bash" in call.tools else Reply("Done.", **usage)
    if "exec" in call.tools:  # Codex offers recent OpenAI models JavaScript in place of a shell.
        script = f"text((await tools.exec_command({json.dumps({'cmd': commands[turn]})})).output)"
        return Reply(tool=("exec", script), **usage)
    if "exec_command" in call.tools:
        return Reply(tool=("exec_command", {"cmd": commands[turn]}), **usage)
    return Reply(tool=("Bash" if "Bash" in call.tools else "bash", {"command": commands[turn]}), **usage)


def write(files):
    """A command that writes these files."""
    return "\n".join(
        f"mkdir -p \"$(dirname '{name}')\"; cat > '{name}' <<'END_OF_FILE'\n{text.removesuffix(chr(10))}\nEND_OF_FILE"
        for name, text in files.items()
    )


class Server(ThreadingHTTPServer):
    """`script(call)` returns a Reply, a Raw or a Hang. Every request is kept in `calls`."""

    daemon_threads = True
    request_queue_size = 512

    def __init__(self, script=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.calls = script, []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError | json.JSONDecodeError):  # A client died amid its request.
            super().handle_error(request, client_address)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def local(self, key="model", name="scripted"):
        """The overrides that make this server the model under `key`."""
        return [f"{key.split('.')[0]}=local", f"{key}.name={name}", f"{key}.base_url={self.url}/v1"]

    @property
    def env(self):
        """Variables that send the hosted providers' real clients here."""
        env = {
            "ANTHROPIC_BASE_URL": self.url,
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "OPENROUTER_BASE_URL": f"{self.url}/v1",
        }
        return env | {name.replace("BASE_URL", "API_KEY"): f"dummy-{name[:9].lower()}-key" for name in env}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path = self.path.split("?")[0]
        if path.endswith(("count_tokens", "input_tokens")):
            return self._send(200, json.dumps({"input_tokens": 100}))
        call = Call(path, {name.lower(): value for name, value in self.headers.items()}, body)
        self.server.calls.append(call)
        reply = self.server.script(call)
        if isinstance(reply, Hang):
            time.sleep(reply.seconds)
            self.close_connection = True
        elif isinstance(reply, Raw):
            self._send(reply.status, reply.body if isinstance(reply.body, str) else json.dumps(reply.body))
        else:
            protocol = {"messages": _anthropic, "responses": _responses, "completions": _chat}[path.split("/")[-1]]
            whole, events = protocol(call.model, reply, uuid.uuid4().hex)
            if body.get("stream"):
                lines = [f"event: {e['type']}\n" * ("type" in e) + f"data: {json.dumps(e)}\n\n" for e in events]
                self._send(200, "".join(lines), "text/event-stream")
            else:
                self._send(200, json.dumps(whole))

    def _send(self, status, text, kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(text.encode())


def _chat(model, reply, unique):
    message = {"role": "assistant", "content": reply.text}
    if reply.tool:
        function = {"name": reply.tool[0], "arguments": json.dumps(reply.tool[1])}
        message["tool_calls"] = [{"index": 0, "id": f"call_{unique}", "type": "function", "function": function}]
    usage = {
        "prompt_tokens": reply.prompt_tokens,
        "completion_tokens": reply.output_tokens,
        "total_tokens": reply.prompt_tokens + reply.output_tokens,
        "prompt_tokens_details": {"cached_tokens": reply.cached_tokens},
    } | ({} if reply.billed is None else {"cost": reply.billed})
    finish = "content_filter" if reply.refusal else "tool_calls" if reply.tool else "stop"
    head, choice = {"id": unique, "created": 1, "model": model, "usage": usage}, {"index": 0, "finish_reason": finish}
    whole = head | {"object": "chat.completion", "choices": [choice | {"message": message}]}
    return whole, [head | {"object": "chat.completion.chunk", "choices": [choice | {"delta": message}]}]


def _anthropic(model, reply, unique):
    if reply.tool:
        block = {"type": "tool_use", "id": f"toolu_{unique}", "name": reply.tool[0], "input": reply.tool[1]}
        start, delta = block | {"input": {}}, {"type": "input_json_delta", "partial_json": json.dumps(reply.tool[1])}
    else:
        block = {"type": "text", "text": reply.text}
        start, delta = block | {"text": ""}, {"type": "text_delta", "text": reply.text}
    usage = {
        "input_tokens": reply.prompt_tokens - reply.cached_tokens,
        "cache_read_input_tokens": reply.cached_tokens,
        "cache_creation_input_tokens": 0,
        "output_tokens": reply.output_tokens,
    }
    stop = {"stop_reason": "refusal" if reply.refusal else "tool_use" if reply.tool else "end_turn"}
    head = {"id": f"msg_{unique}", "type": "message", "role": "assistant", "model": model, "usage": usage}
    return head | stop | {"content": [block]}, [
        {"type": "message_start", "message": head | {"content": []}},
        {"type": "content_block_start", "index": 0, "content_block": start},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stop, "usage": usage},
        {"type": "message_stop"},
    ]


def _responses(model, reply, unique):
    item = {"id": f"item_{unique}", "status": "completed"}
    if reply.tool:
        name, arguments = reply.tool
        item |= {"type": "function_call", "call_id": f"call_{unique}", "name": name, "arguments": json.dumps(arguments)}
        if isinstance(arguments, str):
            item |= {"type": "custom_tool_call", "input": arguments}
    else:
        content = [{"type": "output_text", "text": reply.text, "annotations": []}]
        item |= {"type": "message", "role": "assistant", "content": content}
    usage = {
        "input_tokens": reply.prompt_tokens,
        "input_tokens_details": {"cached_tokens": reply.cached_tokens},
        "output_tokens": reply.output_tokens,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": reply.prompt_tokens + reply.output_tokens,
    }
    whole = {"id": f"resp_{unique}", "object": "response", "created_at": 1, "model": model, "status": "completed"}
    whole |= {"output": [item], "usage": usage, "tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
    return whole, [
        {"type": "response.created", "sequence_number": 0, "response": whole | {"output": [], "status": "in_progress"}},
        {"type": "response.output_item.added", "sequence_number": 1, "output_index": 0, "item": item},
        {"type": "response.completed", "sequence_number": 2, "response": whole},
    ]
