"""The suffixes that each kind of output may have."""

# The first of each is the usual one. Many programs keep JSON Lines under .json, so --to jsonl may do so too.
NEW_FILE_SUFFIXES = {
    "text": (".txt",),
    "json": (".json",),
    "jsonl": (".jsonl", ".ndjson", ".json"),
    "csv": (".csv",),
    "xlsx": (".xlsx",),
    "html": (".html", ".htm"),
    "digest": (".md", ".markdown"),
    "graphml": (".graphml", ".xml"),
    "docbin": (".spacy",),
    "notation": (".txt",),
}
_ANY_TEXT = (".txt", *NEW_FILE_SUFFIXES["digest"])
WRITTEN_BACK = (".srt", ".vtt", ".ass", ".ssa", ".bcc", ".tsv", ".xlsx", ".xlsm")
_NEVER_WRITTEN = """doc docx docm odt rtf pdf epub wps pages ppt pptx odp xls xlsb xltx ods et numbers
    zip gz bz2 xz zst tar tgz 7z rar parquet arrow feather avro orc db sqlite sqlite3 pkl pickle npy npz h5
    yaml yml toml conllu gexf gml dot svg png jpg jpeg gif mht mhtml xhtml lrc ttml dfxp sub sbv smi
    mp3 wav m4a mp4 mkv"""


def names_a_format(suffix: str) -> bool:
    """Any text may be called .txt or .md, or by a suffix that tells nothing, such as .out."""
    known = (*WRITTEN_BACK, *(each for suffixes in NEW_FILE_SUFFIXES.values() for each in suffixes))
    return suffix not in _ANY_TEXT and (suffix in known or suffix[1:] in _NEVER_WRITTEN.split())
