import numpy

from spacy_disc.models.linking import columns_by_thread

CANDIDATES = numpy.array([[-1, -1, -1], [-1, 0, -1], [-1, 1, 0]])


def test_a_threads_messages_outvote_the_root_only_together():
    joined, apart, last = [0.1, 0.9, 0], [0.9, 0.1, 0], [0.4, 0.25, 0.35]
    assert columns_by_thread(numpy.array([[1, 0, 0], joined, last]), CANDIDATES).tolist() == [0, 1, 2]
    assert columns_by_thread(numpy.array([[1, 0, 0], apart, last]), CANDIDATES).tolist() == [0, 0, 0]
