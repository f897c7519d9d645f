import pytest

from spacy_disc.editing.commands import is_subject_of_command


@pytest.mark.parametrize("text", ["快走！", "别说了", "把门关上，好吗？", "記得帶傘", "坐下"])
def test_a_command(text):
    assert is_subject_of_command({"offset": 0, "label": "你"}, text)
    assert not is_subject_of_command({"offset": 0, "label": "我"}, text)


@pytest.mark.parametrize("text", ["吃饭了吗？", "去不去", "太厉害了", "又迟到了。", "先去哪儿"])
def test_a_question_or_a_statement(text):
    assert not is_subject_of_command({"offset": 0, "label": "你"}, text)
