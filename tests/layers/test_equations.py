"""Each layer against a slow, literal transcription of its equation in the paper."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close

from spacy_disc.layers.biaffine import Biaffine
from spacy_disc.layers.bigru import BiGRU
from spacy_disc.layers.fusion import Fusion
from spacy_disc.layers.pooling import mean_pool
from spacy_disc.layers.pronoun_output import PronounOutput
from spacy_disc.layers.referent_attention import ReferentAttention
from spacy_disc.layers.rel_gcn import RelGCN
from spacy_disc.layers.syn_gcn import FROM_DEPENDENT, FROM_HEAD, SELF, SynGCN
from tests.samples import randomise

WIDTH = 6
seeds = st.integers(0, 10_000)
lengths_lists = st.lists(st.integers(0, 5), min_size=1, max_size=6)


def affine(linear, vector):
    return linear.weight @ vector + (0 if linear.bias is None else linear.bias)


def band(count, before):
    return torch.tensor([[-1] + [max(j - k, -1) for k in range(1, before + 1)] for j in range(count)])


@given(seeds, st.integers(1, 9))
def test_syn_gcn(seed, count):
    torch.manual_seed(seed)
    layer, h = randomise(SynGCN(WIDTH)), torch.randn(count, WIDTH)
    edges = [(int(torch.randint(dependent, ())), dependent) for dependent in range(1, count)]
    expected = []
    for w in range(count):
        neighbours = [(w, SELF)]
        neighbours += [(head, FROM_HEAD) for head, dependent in edges if dependent == w]
        neighbours += [(dependent, FROM_DEPENDENT) for head, dependent in edges if head == w]
        total = torch.zeros(WIDTH)
        for u, e in neighbours:
            gate = torch.sigmoid(layer.gates.weight[e] @ h[u] + layer.gates.bias[e])
            total = total + gate * affine(layer.transforms[e], h[u])
        expected.append(torch.relu(total))
    assert_close(layer(h, torch.tensor(edges, dtype=torch.long).view(-1, 2)), torch.stack(expected))


@given(seeds, lengths_lists)
def test_mean_pooling(seed, lengths):
    torch.manual_seed(seed)
    h = torch.randn(sum(lengths), WIDTH)
    expected = [sum(run) / len(run) if len(run) else torch.zeros(WIDTH) for run in h.split(lengths)]
    assert_close(mean_pool(h, torch.tensor(lengths)), torch.stack(expected))


@pytest.mark.parametrize("outputs, labelled", [(1, False), (3, True)])
@given(seeds, st.integers(1, 6))
def test_biaffine(outputs, labelled, seed, count):
    torch.manual_seed(seed)
    layer, h = randomise(Biaffine(WIDTH, 4, outputs, labelled=labelled)), torch.randn(count, WIDTH)
    candidates = band(count, 3)
    scores = layer(h, candidates, torch.zeros(count, 4, 3, dtype=torch.long))
    for j in range(count):
        for column, i in enumerate(candidates[j].tolist()):
            r_head = torch.relu(affine(layer.head, layer.root if i < 0 else h[i]))
            r_dep = torch.relu(affine(layer.dependent, h[j]))
            for t in range(outputs):
                expected = r_head @ (layer.bilinear[t] / 4**0.5) @ r_dep + r_head @ layer.head_term.weight[t]
                if labelled:
                    expected = expected + affine(layer.dependent_term, r_dep)[t]
                assert_close(scores[j, column, t], expected)


@given(seeds, st.integers(1, 6))
def test_rel_gcn(seed, count):
    torch.manual_seed(seed)
    layer, r, h_rel = randomise(RelGCN(WIDTH)), torch.randn(count, WIDTH), torch.randn(2, 3, WIDTH)
    candidates, p = band(count, 3), torch.rand(count, 4, 3)
    totals = [layer.from_self.weight @ (r[i] * layer.self_relation) for i in range(count)]
    for dependent in range(count):
        for column, head in enumerate(candidates[dependent].tolist()):
            for rel in range(3 if head >= 0 else 0):
                weight = p[dependent, column, rel]
                totals[dependent] += weight * (layer.from_head.weight @ (r[head] * h_rel[0, rel]))
                totals[head] += weight * (layer.from_dependent.weight @ (r[dependent] * h_rel[1, rel]))
    assert_close(layer(r, h_rel, candidates, p), torch.tanh(torch.stack(totals)))


@given(seeds, lengths_lists.filter(sum))
def test_fusion(seed, lengths):
    torch.manual_seed(seed)
    layer, h, r = randomise(Fusion(WIDTH)), torch.randn(sum(lengths), WIDTH), torch.randn(len(lengths), WIDTH)
    expected = [
        affine(layer.mix, torch.cat([w, r[i]])) for i, run in enumerate(h.split(lengths)) for w in run
    ]
    assert_close(layer(h, r, torch.tensor(lengths)), torch.stack(expected))


@pytest.mark.parametrize("reach", [3, 1000])
@pytest.mark.parametrize("lengths", [[1], [2, 1, 4], [40, 3, 1, 70, 2, 9, 20]])
def test_referent_attention(lengths, reach):
    torch.manual_seed(0)
    layer, z = randomise(ReferentAttention(WIDTH, reach)), torch.randn(sum(lengths), WIDTH)
    owners = [i for i, length in enumerate(lengths) for _ in range(length)]
    expected, ranges = [], []
    for w, i in enumerate(owners):
        window = [other for other, owner in enumerate(owners) if i - 2 <= owner <= i + 1]
        ranges.append([window[0], window[-1] + 1])
        context = [z[other] for other in window if abs(other - w) <= reach]
        weights = torch.stack([layer.weight @ (z[w] * other) + 0.7 for other in context]).softmax(0)
        expected.append(sum(weight * other for weight, other in zip(weights, context, strict=True)))
    assert_close(layer(z, torch.tensor(ranges)), torch.stack(expected))


@given(seeds)
def test_pronoun_output(seed):
    torch.manual_seed(seed)
    layer, h, r = randomise(PronounOutput(2 * WIDTH, WIDTH, 17)), torch.randn(3, WIDTH), torch.randn(3, WIDTH)
    expected = [
        affine(layer.output, torch.tanh(affine(layer.hidden, torch.cat([h[w], r[w]])))) for w in range(3)
    ]
    assert_close(layer(h, r), torch.stack(expected))


@given(seeds, lengths_lists.filter(sum))
def test_bigru_reads_each_utterance_alone(seed, lengths):
    torch.manual_seed(seed)
    layer, x = BiGRU(inputs=4, width=WIDTH, depth=2), torch.randn(sum(lengths), 4)
    expected = [layer.gru(run)[0] for run in x.split(lengths) if len(run)]
    assert_close(layer(x, torch.tensor(lengths)), torch.cat(expected))
