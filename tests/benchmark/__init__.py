"""Times whole commands against a floor measured in the same run: python -m tests.benchmark [WORD ...]"""
