import spacy

from benchmarks.resolution.common import paired
from benchmarks.resolution.judging import judge_chains, same_entity
from rebuild.datasets.gum import read_gum, with_gold_trees
from rebuild.datasets.maptask import read_maptask
from rebuild.datasets.mmc import read_mmc
from rebuild.ranker_fitting import Choice, fit
from spacy_disc import to_record

GUM = """# speaker = Kim
# text = Her mom's late, she said.
1 Her her PRON PRP$ Person=3|PronType=Prs 2 nmod:poss _ Entity=(1-person-x(2-person-x)
2-3 mom's _ _ _ _ _ _ _ _
2 mom mom NOUN NN _ 4 nsubj _ Entity=1)
3 's be AUX VBZ _ 4 cop _ _
4 late late ADJ JJ _ 0 root _ _
5 , , PUNCT , _ 7 punct _ _
6 she she PRON PRP Person=3|PronType=Prs 7 nsubj _ Entity=(1-person-x)|SpaceAfter=No
7 said say VERB VBD _ 4 parataxis _ _
8 . . PUNCT . _ 4 punct _ _
"""


def gum_record(folder):
    lines = [line if line.startswith("#") else line.replace(" ", "\t") for line in GUM.splitlines()]
    (folder / "a.conllu").write_text("\n\n".join(["\n".join(lines)] * 2), "utf8")
    (record,) = read_gum(folder)
    return record


def test_gums_gold_trees_are_resolved_at_its_offsets_without_its_chains(tmp_path):
    nlp = spacy.blank("en")
    doc = with_gold_trees(nlp.vocab, gum_record(tmp_path))
    assert [(sentence.root.text, len(sentence)) for sentence in doc.sents] == [("late", 8)] * 2
    second = to_record(nlp.add_pipe("disc_resolver", config={"search": "centering"})(doc))["utterances"][1]
    assert "mentions" not in second
    she = second["pronouns"][-1]
    assert (she["start"], she["end"], she["antecedent"]["text"]) == (16, 19, "Her mom")


def test_gum_is_read_and_a_nested_mention_is_told_from_its_phrase(tmp_path):
    gold = gum_record(tmp_path)["utterances"][:1]

    def judged(end):
        antecedent = end and {"utterance": 0, "start": 0, "end": end}
        return list(judge_chains(gold, [{"pronouns": [{"start": 16, "end": 19, "antecedent": antecedent}]}]))

    assert judged(7) == [((0, 0, 3), False, True), ((0, 16, 19), True, True)]
    assert not judged(3)[1][2]
    assert not judged(None)[1][2]


def test_mmc_is_read_and_a_participant_is_who_says_i(tmp_path):
    def row(character, speaker, chain):
        return f"s 0 0 {character} na na na na na {speaker} na na na {chain}\n"

    scene = row("我", "Mrs Li", "(4)") + "\n" + row("她", "Bo", "(4)") + row("好", "Bo", "-")
    (tmp_path / "mmc").write_text(f"#begin document (s); part 000\n{scene}\n#end document\n", "utf8")
    (gold,) = (record["utterances"] for record in read_mmc(tmp_path / "mmc"))
    for speaker, right in (("Mrs Li", True), ("Bo", False)):
        predicted = [{}, {"pronouns": [{"start": 0, "end": 1, "antecedent": {"speaker": speaker}}]}]
        assert list(judge_chains(gold, predicted)) == [((1, 0, 1), True, right)]


def test_maptask_moves_become_acts(tmp_path):
    (tmp_path / "q.txt").write_text("g|right|ready\ng|go up|instruct\nf|okay|acknowledge\n", "utf8")
    assert [each["grounding_act"] for each in next(read_maptask(tmp_path))["utterances"]] == list("NIA")


def test_our_corpus_is_judged_by_where_the_phrase_ends():
    gold = [{"text": "王老师的火车票和李老师"}]

    def phrase(start, end):
        return {"text": gold[0]["text"][start:end], "utterance": 0, "start": start, "end": end}

    assert same_entity(phrase(0, 7), phrase(4, 7), gold)
    assert not same_entity(phrase(0, 7), phrase(0, 3), gold)
    assert not same_entity(phrase(9, 11), phrase(0, 3), gold)
    assert not same_entity(None, phrase(0, 3), gold)


def test_the_paired_test_counts_only_disagreements():
    assert paired([True] * 8, [False] * 5 + [True] * 3) == {"wins": 5, "losses": 0, "p": 0.0625}


def test_fitting_weighs_the_telling_feature():
    weights = fit([Choice([["near", "any"], ["far", "any"]], [True, False])] * 20, penalty=1)
    assert weights["near"] > 0 > weights["far"]
    assert abs(weights.get("any", 0)) < 0.2
