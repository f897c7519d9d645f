"""Write a public data set as a corpus file in JSON Lines, with each conversation's split."""

import argparse
import sys
from pathlib import Path

from spacy_disc import InputError
from spacy_disc.cli.output import write_output
from spacy_disc.conversation.record import checked
from spacy_disc.formats.writing.new_file import write
from spacy_disc.training.datasets.edus import read_molweni, read_stac
from spacy_disc.training.datasets.irc import read_irc
from spacy_disc.training.datasets.moddp import read_moddp
from spacy_disc.training.datasets.mzprt import read_zhidao
from spacy_disc.training.datasets.rewrite import read_rewrite
from spacy_disc.training.datasets.treebank import read_treebank

READERS = {
    "stac": read_stac,
    "molweni": read_molweni,
    "irc": read_irc,
    "moddp": read_moddp,
    "zhidao": read_zhidao,
    "rewrite": read_rewrite,
    "treebank": read_treebank,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=READERS)
    parser.add_argument("source", type=Path, help="the data set's folder")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    try:
        records = list(map(checked, READERS[args.name](args.source)))
        if not records:
            raise InputError(f"{args.source}: holds no conversation")
        write_output(write(records, "jsonl"), args.output, make_folders=True)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
