make_stanza_parser = None
