absent = set()
