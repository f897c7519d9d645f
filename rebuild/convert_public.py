"""Write a public data set as a corpus file in JSON Lines, with each conversation's split."""

import argparse
import sys
from pathlib import Path

from rebuild.datasets.edus import read_molweni, read_stac
from rebuild.datasets.irc import read_irc
from rebuild.datasets.moddp import read_moddp
from rebuild.datasets.mzprt import read_zhidao
from rebuild.datasets.rewrite import read_rewrite
from rebuild.datasets.treebank import read_treebank
from spacy_disc import InputError
from spacy_disc.cli.output import write_output
from spacy_disc.conversation.record import checked
from spacy_disc.formats.writing.new_file import write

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
