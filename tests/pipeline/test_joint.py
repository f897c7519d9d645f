import pickle

import numpy
import pytest
import spacy
import torch
from spacy.tokens import DocBin
from thinc.api import SGD
from torch.nn.utils import parameters_to_vector

from spacy_disc import InputError, make_doc, to_record
from spacy_disc.conversation.record import plain, without_labels
from spacy_disc.formats.notation import read_notation
from spacy_disc.models.wrapping import module_of
from spacy_disc.training.examples import parsed_docs, to_example
from tests.samples import RECORDS, encoder_config, initialized, randomise, split_scores, train

ENCODERS = ["bigru", "transformer", "cloze", "adapters"]
BIGRU = encoder_config("bigru")


def annotate(nlp, records=RECORDS, **settings):
    return [
        to_record(doc) for doc in nlp.pipe((make_doc(nlp, without_labels(r)) for r in records), **settings)
    ]


def assert_same(one, other):
    (labels, scores), (other_labels, other_scores) = split_scores(one), split_scores(other)
    assert labels == other_labels
    assert scores == pytest.approx(other_scores, abs=0.002)


def network_of(nlp):
    return module_of(nlp.get_pipe("disc_joint").model.get_ref("network"))


def logits_of(nlp, records):
    return nlp.get_pipe("disc_joint").predict(list(parsed_docs(nlp, records))).logits


def loss_of(nlp, examples):
    joint = nlp.get_pipe("disc_joint")
    return joint.get_loss(examples, joint.predict([example.predicted for example in examples]))


@pytest.fixture(scope="module", params=ENCODERS)
def trained(request, tiny_bert):
    nlp, examples = initialized(encoder_config(request.param, tiny_bert))
    return train(nlp, examples, 90), examples


def test_it_overfits(trained):
    nlp, examples = trained
    scores = nlp.evaluate(examples)
    assert [scores[name] for name in ("dropped_f", "link_f", "link_rel_f", "dropped_reachable")] == [
        1,
        1,
        1,
        1,
    ]
    assert annotate(nlp)[1]["utterances"][3]["restored"] == "我去找她"


def test_same_output_after_saving(trained, tmp_path):
    nlp, _ = trained
    nlp.to_disk(tmp_path)
    assert annotate(spacy.load(tmp_path)) == annotate(nlp)
    assert annotate(spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())) == annotate(nlp)


def test_same_output_after_docbin(trained):
    nlp, _ = trained
    docs = [nlp(make_doc(nlp, record)) for record in RECORDS]
    stored = DocBin().from_bytes(DocBin(store_user_data=True, docs=docs).to_bytes())
    assert [to_record(doc) for doc in stored.get_docs(spacy.blank("zh").vocab)] == list(map(to_record, docs))


def test_same_output_in_two_processes_after_threads_have_run(trained):
    nlp, _ = trained
    threads = torch.get_num_threads()
    torch.set_num_threads(2)
    try:
        torch.ones(1 << 20).exp()
        assert_same(annotate(nlp, n_process=2, batch_size=1), annotate(nlp))
    finally:
        torch.set_num_threads(threads)


def test_batch_order_and_company_change_nothing(trained):
    nlp, _ = trained
    company = [{"utterances": []}, {"utterances": [{"text": "买了，" * 60}, {"text": ""}]}]
    assert_same(annotate(nlp, [*company, *RECORDS[::-1]])[:1:-1], annotate(nlp, batch_size=1))


def test_conversations_without_words(trained):
    nlp, _ = trained
    assert nlp("")._.utterances == []
    (record,) = annotate(nlp, [{"utterances": [{"text": ""}, {"speaker": "甲", "text": ""}]}])
    assert [(each["dropped"], each["restored"]) for each in record["utterances"]] == [([], "")] * 2


def test_a_pipeline_can_be_pickled():
    nlp, _ = initialized(BIGRU, joint={"threshold": 0.0})
    assert annotate(pickle.loads(pickle.dumps(nlp))) == annotate(nlp)


def test_the_pronoun_loss_alone_reaches_both_scorers():
    for discourse_layers, reached in ((1, True), (0, False)):
        nlp, examples = initialized(
            BIGRU, joint={"alpha": 0.0}, discourse_layers=discourse_layers, residual=False
        )
        network = randomise(network_of(nlp))
        nlp.update(examples, sgd=False)
        for scorer in (network.arcs, network.labels):
            assert bool(scorer.bilinear.grad.abs().sum() > 0) == reached


def test_the_loss_is_the_papers_weighted_sum():
    nlp, examples = initialized(BIGRU, records=RECORDS[2:], joint={"alpha": 0.25, "beta": 2.0})
    randomise(network_of(nlp))
    pronouns, arcs, relations = (
        torch.tensor(each, requires_grad=True) for each in logits_of(nlp, RECORDS[2:])[:3]
    )
    labels = nlp.get_pipe("disc_joint").cfg["pronouns"]
    targets = []
    for span, label in zip(examples[0].reference._.utterances, "你我", strict=True):
        targets += [1 + labels.index(label)] + [0] * len(span)
    pronoun_loss = -pronouns.log_softmax(1)[range(len(targets)), targets].sum()
    link_loss = -arcs.log_softmax(1)[[0, 1], [0, 1]].sum() - relations[1, 1].log_softmax(0)[0]
    expected = (0.25 * link_loss + 2.0 * pronoun_loss) / 2
    expected.backward()
    loss, gradients = loss_of(nlp, examples)
    assert loss == pytest.approx(expected.item(), rel=1e-4)
    for ours, theirs in zip(gradients[:3], (pronouns, arcs, relations), strict=True):
        numpy.testing.assert_allclose(ours, theirs.grad, atol=1e-6)


def test_class_weights_change_what_is_learnt_and_leave_scores_as_probabilities():
    records = [
        {"utterances": [{"speaker": "甲", "text": "买了", "dropped": [{"offset": 0, "label": label}]}]}
        for label in "我我我他"
    ]
    nlp, examples = initialized(BIGRU, records=records, joint={"pronoun_weights": {"他": 9}})
    train(nlp, examples, 120)
    labels = nlp.get_pipe("disc_joint").cfg["pronouns"]
    assert labels[logits_of(nlp, records[:1]).pronouns[0, 1:].argmax()] == "他"
    (found,) = annotate(nlp, records[:1])[0]["utterances"][0]["dropped"]
    assert (found["label"], found["score"]) == ("我", pytest.approx(0.75, abs=0.05))
    with pytest.raises(ValueError, match="above 0"):
        initialized(BIGRU, joint={"pronoun_weights": {"none": 0}})


def test_the_head_rate_scales_the_steps_above_the_encoder_only():
    def first_step(head_rate):
        nlp, examples = initialized(BIGRU, joint={"head_rate": head_rate})
        model = nlp.get_pipe("disc_joint").model
        modules = [module_of(next(n for n in model.get_ref("encoder").walk() if n.shims)), network_of(nlp)]
        before = [parameters_to_vector(each.parameters()) for each in modules]
        nlp.update(examples, sgd=SGD(0.1))
        after = [parameters_to_vector(each.parameters()) for each in modules]
        return [(new - old).norm().item() for old, new in zip(before, after, strict=True)]

    (encoder, heads), faster = first_step(1), first_step(5)
    assert encoder > 0 and faster == pytest.approx([encoder, 5 * heads], rel=0.01)
    with pytest.raises(ValueError, match="head_rate must be above 0"):
        first_step(0)


@pytest.mark.parametrize(
    "missing, silent",
    [
        (["dropped"], {"pronouns"}),
        (["relation"], {"relations"}),
        (["head", "relation"], {"arcs", "relations"}),
    ],
)
def test_missing_labels_add_no_loss(missing, silent):
    nlp, _ = initialized(BIGRU)
    record = plain(RECORDS[0])
    record["utterances"] = [
        {k: v for k, v in each.items() if k not in missing} for each in record["utterances"]
    ]
    _, gradients = loss_of(nlp, list(map(to_example, parsed_docs(nlp, [record]))))
    assert {
        name for name in ("pronouns", "arcs", "relations") if not getattr(gradients, name).any()
    } == silent


def test_a_gold_head_outside_the_window_adds_no_loss_and_is_an_error():
    nlp, examples = initialized(BIGRU, records=RECORDS[:1], window_before=2)
    _, gradients = loss_of(nlp, examples)
    assert [bool(row.any()) for row in gradients.arcs[1:]] == [True, True, True, True, False, True]
    assert train(nlp, examples, 60).evaluate(examples)["link_f"] == pytest.approx(6 / 7)


def test_a_gold_slot_inside_a_token_is_a_miss():
    records = list(read_notation(["甲: <我>看电<它>影 | 0 root"], "inside"))
    nlp, examples = initialized(BIGRU, records=records)
    scores = train(nlp, examples, 40).evaluate(examples)
    assert (scores["dropped_p"], scores["dropped_r"], scores["dropped_reachable"]) == (1, 0.5, 0.5)


def test_label_sets_come_from_the_data_and_what_was_never_labelled_is_omitted():
    lines = ["# labels: links", "# new-labels: Comment", "a: hi there | 0 root", "b: hello | 1 Comment"]
    records = list(read_notation(lines, "english"))
    nlp, examples = initialized(BIGRU, records=records)
    assert nlp.get_pipe("disc_joint").labels == ("Comment",)
    reply = annotate(train(nlp, examples, 20), records)[0]["utterances"][1]
    assert (reply["head"], reply["relation"], "dropped" in reply) == (0, "Comment", False)
    with pytest.raises(InputError, match='no relation "answer"'):
        nlp.update(list(map(to_example, parsed_docs(nlp, RECORDS))))


@pytest.mark.parametrize(
    "switch",
    [
        {"syntax_layers": 0},
        {"discourse_layers": 0},
        {"fusion": False},
        {"referent_attention": False},
        {"pair_features": []},
    ],
)
def test_each_layer_can_be_switched_off(switch):
    def size(nlp):
        return sum(parameter.numel() for parameter in network_of(nlp).parameters())

    nlp, examples = initialized(BIGRU, **switch)
    assert size(nlp) < size(initialized(BIGRU)[0])
    before, _ = loss_of(nlp, examples)
    assert loss_of(train(nlp, examples, 20), examples)[0] < before / 2


def test_reply_to_fixes_the_head_at_any_distance():
    nlp, _ = initialized(BIGRU)
    utterances = [{"text": "好的"} for _ in range(30)] + [{"text": "买了", "reply_to": 1}]
    last = annotate(nlp, [{"utterances": utterances}])[0]["utterances"][-1]
    assert (last["head"], last["head_score"], last["reply_to"]) == (1, 1.0, 1)


def test_without_a_parse_it_says_so():
    nlp, _ = initialized(BIGRU)
    with pytest.raises(InputError, match="needs a dependency parse"):
        nlp("甲: 买了吗", disable=["parser"])


def test_before_training_it_says_so():
    nlp = spacy.blank("zh")
    for name in ("disc_utterances", "disc_parser", "disc_joint"):
        nlp.add_pipe(name)
    with pytest.raises(ValueError, match="no weights yet"):
        nlp("甲: 买了吗")


@pytest.mark.parametrize(
    "kind, block_back, block_ahead", [("bigru", 0, 0), ("cloze", 3, 3), ("transformer", 3, 3)]
)
def test_an_edit_beyond_the_documented_reach_changes_nothing(kind, block_back, block_ahead, tiny_bert):
    before, after, layers, target = 2, 1, 1, 18
    settings = {"window_before": before, "window_after": after, "discourse_layers": layers}
    nlp, _ = initialized(encoder_config(kind, tiny_bert), **settings)
    randomise(network_of(nlp))
    # docs/model.md, "How far a result can depend"
    back = (1 + layers) * before + 1 + block_back
    ahead = after + layers * before + block_ahead

    def result(edited):
        texts = ["王老师说要下雨了" if i == edited else "票买了吗" for i in range(36)]
        record = {"utterances": [{"speaker": "甲乙"[i % 2], "text": text} for i, text in enumerate(texts)]}
        (doc,) = parsed_docs(nlp, [record])
        logits = nlp.get_pipe("disc_joint").predict([doc]).logits
        first = sum(len(span) + 1 for span in doc._.utterances[:target])
        slots = logits.pronouns[first : first + len(doc._.utterances[target]) + 1]
        return numpy.concatenate([slots.ravel(), logits.arcs[target], logits.relations[target].ravel()])

    unedited = result(None)
    felt = [
        i - target for i in range(36) if i != target and not numpy.allclose(result(i), unedited, atol=1e-5)
    ]
    assert -back <= min(felt) <= -before - layers * before
    assert after + layers * before <= max(felt) <= ahead


@pytest.mark.parametrize(
    "text, expected",
    [("OK\n买了", [False, True]), ("切符は買いましたか\n了解", [False, False])],
)
def test_only_chinese_text_gets_chinese_pronouns(text, expected):
    nlp, _ = initialized(BIGRU, joint={"threshold": 0.0})
    assert [bool(each["dropped"]) for each in to_record(nlp(text))["utterances"]] == expected
