"""A team's own folder or archive, read without any code of theirs."""
