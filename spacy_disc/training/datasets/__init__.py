"""One converter for each public data set. Private: see docs/api.md for what is public."""

from .cped import read_cped
from .crosswoz import read_crosswoz
from .diaasq import read_diaasq
from .kdconv import read_kdconv
from .lccc import read_lccc
from .msctd import read_msctd

# Chinese conversations whose licences allow training the bundled weights, by folder name.
CHAT_SOURCES = {
    "cped": read_cped,
    "crosswoz": read_crosswoz,
    "diaasq": read_diaasq,
    "kdconv": read_kdconv,
    "lccc": read_lccc,
    "msctd": read_msctd,
}
