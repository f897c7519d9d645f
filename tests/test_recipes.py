"""The blocks of docs/recipes.md, as they stand, with the real libraries."""

import os
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import spacy_disc

PAGE = (Path(__file__).parents[1] / "docs/recipes.md").read_text("utf8")
RECIPES = dict(re.findall(r"^## ([^\n]+).*?```python\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))
OPENING, ANSWER, FOLLOW_UP = "故宫几点开门", "早上八点半。", "门票多少钱"
# The follow-up alone is nearest to the first fact, and with 故宫 to the second.
FACTS = ["门票十元", "故宫门票六十元", "故宫周一闭馆", "长城门票四十元"]
CHAT = [("林晓", "周六的火车票买了吗？"), ("陈默", "买了，是早上那班。"), ("林晓", "记得带身份证。")]


def embedding(text):
    return [float(character in text) for character in sorted(set("".join(FACTS)))]


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """An attempt is noted as well as refused, since these libraries swallow their own errors."""
    attempts = []

    def refuse(*arguments, **settings):
        attempts.append(arguments)
        raise OSError("a recipe went online")

    for name in list(os.environ):
        if name.startswith(("LANGSMITH_", "LANGCHAIN_", "FASTAPI_OTEL_")):  # a developer's own tracing
            monkeypatch.delenv(name)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    yield
    assert not attempts


@pytest.fixture
def run(nlp, monkeypatch):
    monkeypatch.setattr(spacy_disc, "load", lambda: nlp)  # the same pipeline, loaded once

    def run(title):
        names = {"__name__": "recipe"}
        exec(RECIPES[title], names)
        return names

    return run


def test_every_block_has_a_test_here():
    assert len(RECIPES) == PAGE.count("```") // 2 == 4


def test_langchain_finds_what_the_follow_up_alone_misses(run):
    from langchain_core.embeddings import Embeddings
    from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
    from langchain_core.vectorstores import InMemoryVectorStore

    class Characters(Embeddings):
        def embed_query(self, text):
            return embedding(text)

        def embed_documents(self, texts):
            return list(map(embedding, texts))

    store = InMemoryVectorStore.from_texts(FACTS, Characters())
    retriever = run("A LangChain retriever")["history_aware"](store.as_retriever())
    assert retriever.invoke({"input": FOLLOW_UP})[0].page_content == FACTS[0]
    histories = [
        [
            SystemMessage("你是长城的导游"),
            HumanMessage(OPENING),
            AIMessage([{"type": "text", "text": ANSWER}]),
        ],
        [("human", OPENING), ("ai", ANSWER)],
        [{"role": "user", "content": OPENING}, {"role": "assistant", "content": ANSWER}],
    ]
    found = retriever.batch([{"input": FOLLOW_UP, "chat_history": history} for history in histories])
    assert [documents[0].page_content for documents in found] == [FACTS[1]] * 3


def test_llamaindex_finds_what_the_follow_up_alone_misses(run):
    from llama_index.core import VectorStoreIndex
    from llama_index.core.embeddings import BaseEmbedding
    from llama_index.core.llms import ChatMessage
    from llama_index.core.schema import TextNode

    class Characters(BaseEmbedding):
        def _get_text_embedding(self, text):
            return embedding(text)

        def _get_query_embedding(self, query):
            return embedding(query)

        async def _aget_query_embedding(self, query):
            return embedding(query)

    index = VectorStoreIndex([TextNode(text=fact) for fact in FACTS], embed_model=Characters())
    history_aware = run("A LlamaIndex query transform")["history_aware"]
    history = [
        ChatMessage("你是长城的导游", role="system"),
        ChatMessage(OPENING),
        ChatMessage(role="assistant"),  # as for a call of a tool
        ChatMessage(ANSWER, role="assistant"),
    ]
    assert history_aware(index.as_retriever(), []).retrieve(FOLLOW_UP)[0].text == FACTS[0]
    assert history_aware(index.as_retriever(), history).retrieve(FOLLOW_UP)[0].text == FACTS[1]


@pytest.fixture
def client(run):
    from fastapi.testclient import TestClient

    with TestClient(run("A FastAPI service")["app"]) as client:
        yield client


def test_the_service_rewrites(client):
    roles = [{"role": "user", "content": OPENING}, {"role": "assistant", "content": ANSWER}]
    for earlier in (roles, [OPENING, ANSWER]):
        assert "故宫" in client.post("/rewrite", json={"messages": [*earlier, FOLLOW_UP]}).json()["text"]


@pytest.mark.parametrize("messages", [[], [{"role": "user"}, {}], [{"role": "user", "content": {"a": 1}}]])
def test_the_service_says_what_is_wrong_with_messages(client, nlp, messages):
    with pytest.raises(spacy_disc.InputError) as raised:
        spacy_disc.rewrite(nlp, messages)
    response = client.post("/rewrite", json={"messages": messages})
    assert (response.status_code, response.json()) == (422, {"detail": str(raised.value)})


def test_a_served_chat_equals_one_in_memory_despite_other_chats_and_refused_turns(client, nlp):
    chat = spacy_disc.LiveChat(nlp)
    for speaker, text in CHAT:
        assert client.post("/chats/other", json={"text": OPENING}).status_code == 200
        assert client.post("/chats/trip", json={"text": text, "reply_to": 9}).status_code == 422
        served = client.post("/chats/trip", json={"text": text, "speaker": speaker}).json()
        expected = chat.add(text, speaker)
        assert served.keys() == expected.keys()
        assert all(served[key] == expected[key] for key in ("head", "relation", "restored"))
    assert served["head"] is not None


def test_the_service_loses_none_of_the_turns_that_come_together(client):
    def add(**keys):
        return client.post("/chats/busy", json={"text": "收到", **keys}).status_code

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda number: add(speaker=f"同事{number}"), range(8))) == {200}
    assert (add(reply_to=8), add(reply_to=7)) == (422, 200)


def test_the_pandas_column_has_each_rows_own_text_whatever_the_index(run):
    names = run("A pandas column")
    df = names["df"]
    for text, restored in zip(df["text"], df["restored"], strict=True):
        assert re.fullmatch(".*".join(["", *map(re.escape, text), ""]), restored)
    assert any(df["restored"] != df["text"])

    messy = df.drop(columns="restored").iloc[[0, 2, 4, 1, 3, 3]].set_axis([7] * 6)
    messy["chat"] = ["trip"] * 3 + [None] * 3
    messy.iloc[-1, messy.columns.get_loc("text")] = None
    column = names["restored"](messy).tolist()
    assert column[:3] == df["restored"][[0, 2, 4]].tolist()
    assert "故宫" in column[3] and column[-1] == ""
